import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Choosing<Value> extends Field<Value> {
  options: readonly (readonly [value: NoInfer<Value>, label: string])[];
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const numbered = (...values: number[]) =>
  values.map((value): [number, string] => [value, String(value)]);

/** A few options, side by side. */
export function Choice<Value>({ label, value, options, onChange }: Choosing<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={isSame(option, value)}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

/** Many options, in a menu. */
export function Menu<Value>({ label, value, options, onChange }: Choosing<Value>) {
  const id = useId();
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option[0]);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([option, text]) => (
          <option selected={isSame(option, value)}>{text}</option>
        ))}
      </select>
    </div>
  );
}

interface Typing extends Field<string> {
  required?: boolean;
  placeholder?: string;
  maxLength?: number;
}

export function TextField({ label, onChange, ...input }: Typing) {
  return (
    <label class="field">
      {label}
      <input
        {...input}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface Lines extends Typing {
  /** Says what to type, or what was understood. */
  note: string;
  onFocus?: () => void;
  onBlur?: () => void;
}

export function LinesField({ label, note, onChange, ...input }: Lines) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        {...input}
        id={id}
        rows={6}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p class="aside" id={`${id}-note`}>
        {note}
      </p>
    </div>
  );
}

/** Its value and `min` are YYYY-MM-DD. */
export function DateField({ label, onChange, ...input }: Field<string> & { min: string }) {
  return (
    <label class="field">
      {label}
      <input {...input} type="date" onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Tick({
  label,
  value,
  onChange,
  required,
}: Field<boolean> & { required?: boolean }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        required={required}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
