/** A value that tells its listeners when it changes. */
export interface Signal<Value> {
  get(): Value;
  set(value: Value): void;
  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void;
}

export function signal<Value>(value: Value): Signal<Value> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
