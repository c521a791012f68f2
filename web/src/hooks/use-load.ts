import { useEffect, useState } from "preact/hooks";
import { recoveries } from "../api/connection";
import { inWords } from "../api/refusals";

export interface Loaded<Data> {
  data?: Data;
  trouble?: string;
  reload: () => void;
}

/** Loads at once, again whenever one of `inputs` changes, and again when a lost connection is back. */
export function useLoad<Data>(
  load: () => Promise<Data>,
  inputs: readonly unknown[] = [],
): Loaded<Data> {
  const [result, setResult] = useState<{ data?: Data; trouble?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setResult({ data }),
      (error) => isWanted && setResult(({ data }) => ({ data, trouble: inWords(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, attempt]);
  useEffect(() => (result.trouble ? recoveries.listen(reload) : undefined), [result.trouble]);
  return { ...result, reload };
}
