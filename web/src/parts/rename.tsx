import { useState } from "preact/hooks";
import { useTask } from "../hooks/use-task";
import { say } from "../wording";
import { Alert } from "./alert";
import { TextField } from "./fields";
import { Form } from "./form";

interface Props {
  label: string;
  name: string;
  onRename: (name: string) => Promise<unknown>;
}

export function Rename({ label, name, onRename }: Props) {
  const [typed, setTyped] = useState<string>();
  const { run, refusal } = useTask();
  const wanted = typed ?? name;
  return (
    <>
      <Form class="inline" onSubmit={() => run(() => onRename(wanted.trim()))}>
        <TextField label={label} value={wanted} onChange={setTyped} maxLength={100} required />
        <button class="button">{say("parts.rename")}</button>
      </Form>
      <Alert words={refusal} />
    </>
  );
}
