import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { previewList, type Reading } from "../api/word-lists";
import { say } from "../wording";
import { type Attempt, tryReading } from "./use-reading";

type Preview = Awaited<ReturnType<typeof previewList>>;
export type TypedPuzzles = ReturnType<typeof useTypedPuzzles>;

/** The form says that each line is a puzzle and that a colon starts its clue, so neither is guessed. */
function promisedReadingOf(text: string): Reading {
  const isPastedTable = text.includes("\t");
  if (isPastedTable) return {};
  const clues = text.includes(": ") && { separator: ": ", columns: "answer,clue" };
  return { header: false, ...clues };
}

/** The form has its own menu for the language, and a list without headings or of one word is usual. */
function isWorthAsking({ code, retry }: Schemas["Doubt"], { header }: Reading): boolean {
  if (code === "title") return header !== false;
  return code === "one-line" ? !!retry : code !== "language";
}

/** Puzzles that somebody types or pastes. The server reads them, as it reads a word list. */
export function useTypedPuzzles(language: string) {
  const [text, setText] = useState("");
  const [last, setLast] = useState<Attempt<Preview> & { text: string }>();
  const isBlank = text.trim() === "";
  const shown = last?.text === text && last.reading.language === language ? last : undefined;

  async function readAs(reading = promisedReadingOf(text)) {
    const preview = (way: Reading) => previewList(new Blob([text]), way);
    const attempt = await tryReading(preview, { ...reading, language });
    const doubts = attempt.doubts.filter((doubt) => isWorthAsking(doubt, reading));
    const read = { ...attempt, doubts, text };
    setLast(read);
    return read;
  }

  /** The puzzles to play. Stops once for anything about them that hasn't been on show. */
  async function confirmed() {
    if (isBlank) return [];
    const { report, failure, doubts } = shown ?? (await readAs());
    if (!report) throw new Error(failure);
    const needsALook = doubts.length > 0 || report.skippedCount > 0;
    if (needsALook && !shown) throw new Error(say("options.check-the-puzzles"));
    return report.sample;
  }

  return { text, setText, isBlank, shown, puzzles: shown?.report?.sample ?? [], readAs, confirmed };
}
