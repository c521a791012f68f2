import { useRef, useState } from "preact/hooks";
import { inWords } from "../api/client";

/** Runs what the player asks for, one thing at a time, and keeps any refusal in words. */
export function useTask() {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // State changes at the next render, which is too late for a second click.
  const isRunning = useRef(false);

  /** Resolves to whether the task was done. */
  async function run(task: () => Promise<unknown>): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setBusy(true);
    setRefusal(null);
    try {
      await task();
      return true;
    } catch (error) {
      setRefusal(inWords(error));
      return false;
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }

  return { run, isBusy, refusal, dismiss: () => setRefusal(null) };
}
