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
