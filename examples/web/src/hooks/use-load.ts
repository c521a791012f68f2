import { useEffect, useState } from "preact/hooks";
import { inWords } from "../api/client";

/** Loads at once, and again whenever one of `inputs` changes. */
export function useLoad<Data>(load: () => Promise<Data>, inputs: readonly unknown[] = []) {
  const [result, setResult] = useState<{ data?: Data; trouble?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setResult({ data }),
      (error) => isWanted && setResult({ trouble: inWords(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return result;
}
