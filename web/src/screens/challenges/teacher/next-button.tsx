import { useState } from "preact/hooks";
import { pause } from "../../../api/backoff";
import { openNextPuzzle } from "../../../api/challenges";
import { useTask } from "../../../hooks/use-task";
import { Alert } from "../../../parts/alert";
import { Button } from "../../../parts/button";
import { say } from "../../../wording";
import type { TeacherProps } from "./live-results";

// A second press this soon is a slip, and would skip a word for the whole class.
const REST_MS = 1000;

/** Moves a race on by one puzzle from the one that is on show, and never by more. */
export function NextButton({ challenge, onChanged }: Omit<TeacherProps, "news">) {
  const { currentPuzzle, puzzleCount } = challenge;
  const { run, isBusy, refusal } = useTask();
  const [press, setPress] = useState<{ from: number | null; isDone: boolean }>();
  // Once the race has moved on, a press whose reply was lost has worked, and mustn't be tried again.
  const pressHere = press?.from === currentPuzzle ? press : undefined;

  async function moveOn() {
    setPress({ from: currentPuzzle, isDone: false });
    await openNextPuzzle(challenge);
    setPress({ from: currentPuzzle, isDone: true });
    onChanged();
    await pause(REST_MS);
  }

  const next = currentPuzzle === puzzleCount ? "teacher.end-the-race" : "teacher.next-puzzle";
  return (
    <>
      <div class="row actions">
        <Button
          class="button primary"
          isOff={isBusy || pressHere?.isDone}
          onPress={() => run(moveOn)}
        >
          {say(currentPuzzle ? next : "teacher.start-the-race")}
        </Button>
      </div>
      <Alert words={pressHere && refusal} />
    </>
  );
}
