/** A body's type once `dropNulls` has been through it. */
export type WithoutNulls<Value> = Value extends readonly (infer Item)[]
  ? readonly WithoutNulls<Item>[]
  : Value extends object
    ? { [Key in keyof Value]: Field<Value[Key]> }
    : Value;

type Field<Value> = Value extends null ? undefined : WithoutNulls<Value>;

/** Removes every field that is null, at any depth, since null is a way to leave a field out. */
export function dropNulls(body: unknown): void {
  const pending = [body];
  for (const holder of pending) {
    if (typeof holder !== "object" || holder === null) continue;
    for (const [key, value] of Object.entries(holder)) {
      if (value === null && !Array.isArray(holder)) Reflect.deleteProperty(holder, key);
      else if (typeof value === "object") pending.push(value);
    }
  }
}
