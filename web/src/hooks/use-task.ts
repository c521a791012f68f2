import { useRef, useState } from "preact/hooks";
import { ConnectionLost } from "../api/connection";
import { inWords } from "../api/refusals";
import { say } from "../wording";

// Unlike a load, a task is never run again unasked, so its failure stays on show.
const explain = (failure: unknown) =>
  failure instanceof ConnectionLost ? say("refusal.unconfirmed") : inWords(failure);

/** Runs what the player asks for, one thing at a time, and keeps any refusal in words. */
export function useTask() {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  // State changes at the next render, which is too late for a second click.
  const line = useRef({ names: new Set<string>(), end: Promise.resolve<unknown>(null) }).current;
  const dismiss = () => setFailure(null);

  /** Runs a task after those before it, unless one of its name waits. Resolves to whether it was done. */
  async function queue(name: string, task: () => Promise<unknown>): Promise<boolean> {
    if (line.names.has(name)) return false;
    const before = line.names.size > 0 ? line.end : null;
    line.names.add(name);
    setBusy(true);
    dismiss();
    const attempt = async () => {
      // What was typed ahead isn't played minutes later, when the connection is back.
      const earlier = await before;
      if (earlier instanceof ConnectionLost) throw earlier;
      await task();
      return null;
    };
    line.end = attempt().catch((error: unknown) => error);
    const error = await line.end;
    line.names.delete(name);
    setBusy(line.names.size > 0);
    if (error) setFailure(error);
    return !error;
  }

  /** Runs a task now, or not at all if another is running. */
  const run = async (task: () => Promise<unknown>) => line.names.size === 0 && queue("", task);

  return { run, queue, isBusy, failure, refusal: failure ? explain(failure) : null, dismiss };
}
