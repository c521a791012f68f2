import { useState } from "preact/hooks";
import { createPlayer } from "../api/players";
import { useTask } from "../hooks/use-task";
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
        <h2>Sign the guest book</h2>
        <p>{children}</p>
      </div>
      <Form class="inline" onSubmit={() => run(() => createPlayer(name))}>
        <TextField label="Your name" value={name} onChange={setName} required />
        <button class="button primary">Sign</button>
      </Form>
      <Alert words={refusal} />
    </section>
  );
}
