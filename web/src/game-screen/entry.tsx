import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../parts/fields";
import { Form } from "../parts/form";

interface Props {
  label: string;
  verb: string;
  isOff: boolean;
  onEnter: (text: string) => Promise<boolean>;
  /** Keys that type into the field. */
  children?: (type: (letter: string) => void) => ComponentChildren;
}

/** A typed move. Refused text returns to the field, to be corrected. */
export function Entry({ label, verb, isOff, onEnter, children }: Props) {
  const [text, setText] = useState("");
  async function submit() {
    if (isOff || !text.trim()) return;
    // Cleared at once, so that the next word can be typed before the reply.
    setText("");
    if (!(await onEnter(text))) setText((typed) => typed || text);
  }
  return (
    <>
      <Form class="inline entry" onSubmit={submit}>
        <TextField label={label} value={text} onChange={setText} required />
        <button class="button" aria-disabled={isOff}>
          {verb}
        </button>
      </Form>
      {children?.((letter) => setText((typed) => typed + letter))}
    </>
  );
}

/** Called as a letter is typed, this makes the letter land in the last field. */
export const focusEntry = () =>
  [...document.querySelectorAll<HTMLElement>(".entry input")].at(-1)?.focus();
