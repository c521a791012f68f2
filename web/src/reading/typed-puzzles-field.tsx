import { useEffect, useState } from "preact/hooks";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { LinesField } from "../parts/fields";
import { listOf, say } from "../wording";
import { Doubts } from "./doubts";
import { SkippedLines } from "./skipped-lines";
import type { TypedPuzzles } from "./use-typed-puzzles";

const MOST_QUOTED = 12;
// The report moves what is below it, so it waits for the click that left the field to end.
const AFTER_LEAVING_MS = 400;

interface Props {
  label: string;
  typed: TypedPuzzles;
  placeholder?: string;
  required?: boolean;
}

/** Says how the puzzles were read once the field is left, so that a slip shows before anyone plays. */
export function TypedPuzzlesField({ typed, ...field }: Props) {
  const { text, isBlank, shown, puzzles, readAs } = typed;
  const [isTyping, setTyping] = useState(false);
  const { run, refusal } = useTask();
  const isUnread = !isTyping && !isBlank && !shown;

  useEffect(() => {
    if (!isUnread) return;
    const timer = setTimeout(() => void run(() => readAs()), AFTER_LEAVING_MS);
    return () => clearTimeout(timer);
  }, [isUnread, text]);

  return (
    <div>
      <LinesField
        {...field}
        note={noteOn(puzzles)}
        value={text}
        onChange={typed.setText}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
      />
      {shown && (
        <Doubts
          doubts={shown.doubts}
          reading={shown.reading}
          onChange={(reading) => void run(() => readAs(reading))}
        />
      )}
      {!!shown?.report?.skippedCount && (
        <div class="report">
          <b>{say("lists.lines-skipped", { count: shown.report.skippedCount })}</b>
          <SkippedLines lines={shown.report.skipped} />
        </div>
      )}
      <Alert words={refusal ?? shown?.failure ?? null} />
    </div>
  );
}

function noteOn(puzzles: TypedPuzzles["puzzles"]): string {
  if (puzzles.length === 0) return say("options.one-on-each-line");
  const quoted = puzzles
    .slice(0, MOST_QUOTED)
    .map(({ answer }) => say("options.quoted", { answer }));
  return say("options.read-as", {
    count: puzzles.length,
    clues: puzzles.filter(({ clue }) => clue).length,
    answers: listOf(quoted) + (puzzles.length > quoted.length ? "…" : ""),
  });
}
