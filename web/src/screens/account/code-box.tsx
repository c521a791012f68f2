import { useState } from "preact/hooks";
import { signIn } from "../../api/players";
import { currentPlayer } from "../../browser/session";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { cardHash, codeHash, go } from "../../routes";
import { codeIn, kindOf } from "./codes";
import { mayReplace } from "./leaving";
import { OwnDevice } from "./own-device";

/** Takes any code: one from a sign-in card, or one to join a class or a game. */
export function CodeBox({
  staysHere = false,
  title = "Got a code?",
  note = "From your card, your teacher or a party's screen.",
}) {
  const [typed, setTyped] = useState("");
  const [stays, setStays] = useState(false);
  const { run, refusal } = useTask();

  async function enter() {
    const code = codeIn(typed);
    const kind = kindOf(code);
    if (!kind) throw new Error("A code has 8 or 12 letters and numbers. Check it, and try again.");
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
          <TextField label="Your code" value={typed} onChange={setTyped} required />
          <button class="button primary">Go</button>
        </Form>
        {(typed || !currentPlayer()) && <OwnDevice value={stays} onChange={setStays} />}
      </div>
      <Alert words={refusal} />
    </section>
  );
}
