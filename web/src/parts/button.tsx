import type { ComponentChildren } from "preact";

interface Props {
  onPress: () => unknown;
  isOff?: boolean;
  /** Counts each of two quick clicks. */
  isRepeatable?: boolean;
  class?: string;
  label?: string;
  children?: ComponentChildren;
}

/** It keeps the focus while it is off, as `disabled` would not, and takes a double click as one. */
export function Button({ onPress, isOff = false, isRepeatable, label, children, ...look }: Props) {
  return (
    <button
      type="button"
      class={look.class ?? "button"}
      aria-label={label}
      aria-disabled={isOff}
      onClick={({ detail: clicks }) => !isOff && (isRepeatable || clicks < 2) && onPress()}
    >
      {children}
    </button>
  );
}
