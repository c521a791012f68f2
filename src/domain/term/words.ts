import { dayIn } from "../calendar";
import { endingOf } from "../challenges/puzzles";
import { bareLanguage, ENGLISH } from "../letters/language";
import { respell } from "../letters/stored-spellings";
import type { Match } from "../match/match";
import { sceneOf } from "../match/scene";

// How well a member knows each word that they have met.

/** Weakest first. */
export const WORD_STATUSES = ["weak", "learning", "known"] as const;
export type WordStatus = (typeof WORD_STATUSES)[number];

const MOST_MISSES_WHEN_CLEAN = 2;

export interface Word {
  readonly answer: string;
  readonly clue: string | null;
  readonly language: string;
}

export interface WordRecord extends Word {
  readonly status: WordStatus;
  readonly played: number;
  readonly won: number;
  readonly lastPlayedAt: number;
}

/** A word, with how many members have each status for it. */
export type GroupWord = Word & Readonly<Record<WordStatus, number>>;

/** One finished game of a word. */
export interface Meeting extends Word {
  readonly playerId: string;
  readonly groupId: string;
  readonly isWon: boolean;
  readonly isClean: boolean;
  readonly endedAt: number;
}

/** Two words are the same if their spelling and language are, whatever the region. */
export function keyOfWord({ language, answer }: Word): string {
  return `${answer} ${bareLanguage(language)}`;
}

/** Null unless this is a finished game of a challenge or of practice. */
export function meetingIn(match: Match): Meeting | null {
  const { origin, ownerId: playerId, groupId } = match;
  const ending = origin && match.status === "finished" && endingOf(match);
  if (!ending || playerId === null || groupId === null) return null;
  // Every word game shows these once it has ended.
  const { answer, clue } = sceneOf(match).view as Pick<Word, "answer" | "clue">;
  const language = match.options.language ?? ENGLISH;
  const isWon = ending.result === "won";
  return {
    playerId,
    groupId,
    answer: respell(answer, language),
    clue,
    language,
    isWon,
    isClean: isWon && ending.hints === 0 && ending.misses <= MOST_MISSES_WHEN_CLEAN,
    endedAt: match.updatedAt,
  };
}

export function recordAfter(
  before: WordRecord | undefined,
  meeting: Meeting,
  timeZone: string,
): WordRecord {
  return {
    answer: meeting.answer,
    clue: meeting.clue ?? before?.clue ?? null,
    language: meeting.language,
    status: statusAfter(before, meeting, timeZone),
    played: (before?.played ?? 0) + 1,
    won: (before?.won ?? 0) + Number(meeting.isWon),
    lastPlayedAt: meeting.endedAt,
  };
}

function statusAfter(
  before: WordRecord | undefined,
  { isClean, endedAt }: Meeting,
  timeZone: string,
): WordStatus {
  if (!isClean) return "weak";
  if (!before || before.status === "weak") return "learning";
  const isAnotherDay = dayIn(timeZone, endedAt) !== dayIn(timeZone, before.lastPlayedAt);
  return isAnotherDay ? "known" : before.status;
}
