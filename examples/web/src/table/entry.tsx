import { useState } from "preact/hooks";
import { TextField } from "../parts/fields";
import { Form } from "../parts/form";

interface Props {
  label: string;
  verb: string;
  isOff: boolean;
  onEnter: (text: string) => Promise<boolean>;
}

/** A typed move. Refused text stays in the field, to be corrected. */
export function Entry({ label, verb, isOff, onEnter }: Props) {
  const [text, setText] = useState("");
  async function submit() {
    if (!isOff && (await onEnter(text))) setText((typed) => (typed === text ? "" : typed));
  }
  return (
    <Form class="inline entry" onSubmit={submit}>
      <TextField label={label} value={text} onChange={setText} required />
      <button class="button" aria-disabled={isOff}>
        {verb}
      </button>
    </Form>
  );
}
