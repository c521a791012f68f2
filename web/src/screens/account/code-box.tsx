import { useState } from "preact/hooks";
import { signIn } from "../../api/players";
import { currentPlayer } from "../../browser/session";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { cardHash, codeHash, go } from "../../routes";
import { say } from "../../wording";
import { codeIn, kindOf } from "./codes";
import { mayReplace } from "./leaving";
import { OwnDevice } from "./own-device";

/** Takes any code: one from a sign-in card, or one to join a class or a game. */
export function CodeBox({
  staysHere = false,
  title = say("account.got-a-code"),
  note = say("account.from-your-card-your"),
}) {
  const [typed, setTyped] = useState("");
  const [stays, setStays] = useState(false);
  const { run, refusal } = useTask();

  async function enter() {
    const code = codeIn(typed);
    const kind = kindOf(code);
    if (!kind) throw new Error(say("account.a-code-has-8"));
    // The start of a card's code is as long as a join code.
    if (kind === "join") return go(typed.includes("/card/") ? cardHash(code) : codeHash(code));
    if (!mayReplace(currentPlayer())) return;
    await signIn(code, stays);
    setTyped("");
    setStays(false);
    if (!staysHere) go("#/");
  }

  return (
    <section class="paper guest-book">
      <div>
        <h2>{title}</h2>
        <p>{note}</p>
      </div>
      <div>
        <Form class="inline code-box" onSubmit={() => run(enter)}>
          <TextField label={say("account.your-code")} value={typed} onChange={setTyped} required />
          <button class="button primary">{say("account.go")}</button>
        </Form>
        {(typed || !currentPlayer()) && <OwnDevice value={stays} onChange={setStays} />}
      </div>
      <Alert words={refusal} />
    </section>
  );
}
