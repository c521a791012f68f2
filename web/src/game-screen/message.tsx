import { useLayoutEffect, useRef } from "preact/hooks";

/** What just happened. During play its box has a set height, and a long account shows its end. */
export function Message({ words }: { words: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [words]);
  return (
    // Safari scrolls by keyboard only what can take the focus.
    <p ref={box} class="message" role="status" tabIndex={0}>
      {words}
    </p>
  );
}
