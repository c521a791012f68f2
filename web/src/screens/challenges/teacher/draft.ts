import type { Schemas, WordGameName } from "../../../api/types";
import { endOfDay, startOfDay } from "../../../browser/dates";
import type { Source } from "../../../games/word-source";

/** The form for a challenge. It keeps the choices that are hidden for now; the request leaves them out. */
export interface Draft extends Pick<Source, "vocabulary"> {
  name: string;
  game: WordGameName;
  pace: Schemas["Pace"];
  words: "typed" | "list" | "house";
  wordListId?: string;
  language?: string;
  count: number;
  /** Dates, or empty. */
  opens: string;
  due: string;
  shuffle: boolean;
  hardMode: boolean;
  hints: boolean;
  showStandings: boolean;
  /** Undefined for the whole class. */
  playerIds?: string[];
}

export const BLANK: Draft = {
  name: "",
  game: "hangman",
  pace: "own",
  words: "typed",
  count: 10,
  opens: "",
  due: "",
  shuffle: false,
  hardMode: false,
  hints: false,
  showStandings: true,
};

export function requestOf(
  draft: Draft,
  typed: Schemas["Entry"][],
  timeZone: string,
): Schemas["ChallengeRequest"] {
  const { name, game, pace, words, opens, due, hints, showStandings } = draft;
  const puzzles = {
    typed: { puzzles: typed },
    list: { wordListId: draft.wordListId },
    // With no count, a daily challenge never ends.
    house: { count: pace === "daily" ? undefined : draft.count },
  };
  return {
    name: name.trim(),
    game,
    pace,
    hints,
    playerIds: draft.playerIds,
    // Standings would tell the chosen pupils who else was chosen.
    showStandings: showStandings && !draft.playerIds,
    ...puzzles[words],
    shuffle: (pace === "own" && draft.shuffle) || undefined,
    opensAt: pace !== "host" && opens ? startOfDay(opens, timeZone) : undefined,
    closesAt: pace === "own" && due ? endOfDay(due, timeZone) : undefined,
    options: {
      language: words === "list" ? undefined : draft.language,
      vocabulary: words === "house" ? draft.vocabulary : undefined,
      hardMode: (game === "lingo" && draft.hardMode) || undefined,
    },
  };
}
