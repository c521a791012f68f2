import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { currentPlayer } from "../browser/session";
import { readStored } from "../browser/storage";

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
export const useStored = (name: string) => useBrowser(window, "storage", () => readStored(name));
export const useIsHidden = () => useBrowser(document, "visibilitychange", () => document.hidden);

/** A count that rises this often, while the page can be seen. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
