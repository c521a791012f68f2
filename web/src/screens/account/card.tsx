import { useState } from "preact/hooks";
import { signIn } from "../../api/players";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Heading } from "../../parts/heading";
import { say, sayRich } from "../../wording";
import { codeIn, inFours, kindOf, startOf, TYPED_LENGTH } from "./codes";
import { mayReplace } from "./leaving";
import { OwnDevice } from "./own-device";

/** Where a card's QR code leads. Its link has only the start of the code. */
export function CardScreen(props: { start: string }) {
  const start = startOf(props.start);
  const player = usePlayer();
  const [typed, setTyped] = useState("");
  const [stays, setStays] = useState(false);
  const { run, refusal } = useTask();

  async function enter() {
    const end = codeIn(typed);
    // Some will type the whole code.
    const code = end.length === TYPED_LENGTH ? start + end : end;
    if (kindOf(code) !== "sign-in") {
      throw new Error(say("account.type-the-last-four"));
    }
    if (!mayReplace(player)) return;
    await signIn(code, stays);
    location.replace("#/");
  }

  return (
    <div class="pages">
      <Heading>{say("account.finish-signing-in")}</Heading>
      <Form class="paper code-box" onSubmit={() => run(enter)}>
        <p class="code">{inFours(start)}-????</p>
        <TextField
          label={say("account.the-last-four-on")}
          value={typed}
          onChange={setTyped}
          required
        />
        <OwnDevice value={stays} onChange={setStays} />
        {player && (
          <p class="aside">
            {sayRich("account.this-signs-name-out", { name: <bdi>{player.name}</bdi> })}
          </p>
        )}
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">{say("account.sign-in")}</button>
        </div>
      </Form>
    </div>
  );
}
