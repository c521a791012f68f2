import { useEffect, useRef, useState } from "preact/hooks";
import { backoffMs } from "../api/backoff";
import { ConnectionLost, onRecovery } from "../api/connection";
import { inWords, isGone, isPassing } from "../api/refusals";

export interface Loaded<Data> {
  data?: Data;
  trouble?: string;
  /** It was deleted, or is not the reader's to see. What was loaded before is dropped. */
  isGone: boolean;
  /** Loads again, once any rest after a failure is over. */
  reload: () => void;
}

/**
 * Loads at once, and again whenever one of `inputs` changes. After a passing failure it backs off
 * and tries again by itself, and a change of `inputs` waits for that.
 */
export function useLoad<Data>(
  load: () => Promise<Data>,
  inputs: readonly unknown[] = [],
): Loaded<Data> {
  const [result, setResult] = useState<{ data?: Data; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const rest = useRef({ failures: 0, until: 0 }).current;
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let isWanted = true;
    async function run() {
      try {
        const data = await load();
        rest.failures = 0;
        if (isWanted) setResult({ data });
      } catch (error) {
        if (isWanted) setResult(({ data }) => ({ data: isGone(error) ? undefined : data, error }));
        if (!isPassing(error)) return;
        rest.until = performance.now() + backoffMs(rest.failures, error.retryAfterMs);
        rest.failures += 1;
        // One probe, for the whole page, tells when a lost connection is back.
        if (isWanted && !(error instanceof ConnectionLost)) reload();
      }
    }
    const restMs = rest.until - performance.now();
    const timer = restMs > 0 ? setTimeout(run, restMs) : void run();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, attempt]);
  const { data, error } = result;
  useEffect(() => (error ? onRecovery(reload) : undefined), [error]);
  return { data, trouble: error ? inWords(error) : undefined, isGone: isGone(error), reload };
}
