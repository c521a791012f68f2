import { useState } from "preact/hooks";
import { createPlayer } from "../api/players";
import { useTask } from "../hooks/use-task";
import { say } from "../wording";
import { Alert } from "./alert";
import { TextField } from "./fields";
import { Form } from "./form";

/** Makes a player. `children` says what a name is needed for. */
export function GuestBook({ children }: { children: string }) {
  const [name, setName] = useState("");
  const { run, refusal } = useTask();
  return (
    <section class="paper guest-book">
      <div>
        <h2>{say("parts.sign-the-guest-book")}</h2>
        <p>{children}</p>
      </div>
      <Form class="inline" onSubmit={() => run(() => createPlayer(name))}>
        <TextField label={say("parts.your-name")} value={name} onChange={setName} required />
        <button class="button primary">{say("parts.sign")}</button>
      </Form>
      <Alert words={refusal} />
    </section>
  );
}
