import { useLayoutEffect } from "preact/hooks";

/** AltGr and Option, which type letters such as ł, are reported as Alt, on Windows with Ctrl. */
const isShortcut = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  metaKey || (altKey ? /^[a-z]$/i.test(key) : ctrlKey);

/** Hears letters typed anywhere but in a field. */
export function useTypedLetter(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const { key, target, repeat } = event;
      const isInField = target instanceof Element && target.matches("input, select, textarea");
      if (isInField || repeat || isShortcut(event)) return;
      if (/^\p{L}$/u.test(key)) onLetter(key);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onLetter]);
}
