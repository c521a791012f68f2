import { useLayoutEffect } from "preact/hooks";

/** Hears letters typed anywhere but in a field. */
export function useTypedLetter(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    function listen({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const isInField = target instanceof Element && target.matches("input, select, textarea");
      if (isInField || repeat || ctrlKey || metaKey || altKey) return;
      if (/^\p{L}$/u.test(key)) onLetter(key);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onLetter]);
}
