import { useLayoutEffect, useState } from "preact/hooks";
import { currentPlayer } from "../api/session";

/** Something that the browser holds, read again on each event of this type. */
function useBrowser<Value>(target: EventTarget, type: string, read: () => Value): Value {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = () => setValue(read());
    target.addEventListener(type, update);
    return () => target.removeEventListener(type, update);
  }, []);
  return value;
}

export const useHash = () => useBrowser(window, "hashchange", () => location.hash);
export const usePlayer = () => useBrowser(window, "storage", currentPlayer);
export const useIsHidden = () => useBrowser(document, "visibilitychange", () => document.hidden);
