import { useState } from "preact/hooks";
import { signIn } from "../../api/players";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Heading } from "../../parts/heading";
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
      throw new Error("Type the last four letters and numbers of the code on your card.");
    }
    if (!mayReplace(player)) return;
    await signIn(code, stays);
    location.replace("#/");
  }

  return (
    <div class="pages">
      <Heading>Finish signing in</Heading>
      <Form class="paper code-box" onSubmit={() => run(enter)}>
        <p class="code">{inFours(start)}-????</p>
        <TextField label="The last four on your card" value={typed} onChange={setTyped} required />
        <OwnDevice value={stays} onChange={setStays} />
        {player && (
          <p class="aside">
            This signs <bdi>{player.name}</bdi> out.
          </p>
        )}
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">Sign in</button>
        </div>
      </Form>
    </div>
  );
}
