import { useState } from "preact/hooks";
import { createPlayer } from "../api/players";
import { useIsRegistrationClosed } from "../hooks/use-registration";
import { useTask } from "../hooks/use-task";
import { CodeBox } from "../screens/account/code-box";
import { say, sayRich } from "../wording";
import { Alert } from "./alert";
import { TextField } from "./fields";
import { Form } from "./form";

interface Props {
  /** What a name is needed for. */
  children: string;
  isBesideCodeBox?: boolean;
}

/** Makes a player. Where registration is closed, it says so and asks for a code. */
export function GuestBook({ children, isBesideCodeBox = false }: Props) {
  if (!useIsRegistrationClosed()) return <NameBox>{children}</NameBox>;
  const [title, note] = [say("parts.registration-is-closed"), say("parts.you-need-a-code")];
  if (!isBesideCodeBox) return <CodeBox staysHere title={title} note={note} />;
  return (
    <section class="paper">
      <h2>{title}</h2>
      <p>{note}</p>
    </section>
  );
}

function NameBox({ children }: { children: string }) {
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
      <p class="aside">
        {sayRich("parts.played-before", { link: (words) => <a href="#/me">{words}</a> })}
      </p>
      <Alert words={refusal} />
    </section>
  );
}
