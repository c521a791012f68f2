import { wordRulesOf } from "../games/registry";
import { message } from "../message";
import { type Refusal, refuseField } from "../refusal";
import type { Challenge, ChallengeRequest } from "./challenge";

const TAKEN_FROM_THE_ORIGINAL = ["game", "puzzles", "wordListId", "count"] as const;

/** The request that sets a challenge like the original, with whatever else is given. */
export function requestForCopy(
  original: Challenge,
  given: Partial<ChallengeRequest>,
): ChallengeRequest | Refusal {
  const { name, game, options, hints, puzzleCount } = original;
  const { drawing, playing } = wordRulesOf(game).optionNames;
  const [path] = [
    ...TAKEN_FROM_THE_ORIGINAL.filter((field) => field in given),
    ...Object.keys(given.options ?? {})
      .filter((option) => drawing.includes(option) && !playing.includes(option))
      .map((option) => `options/${option}`),
  ];
  if (path) {
    const field = path.replace("/", ".");
    return refuseField(`/body/${path}`, message("challenge.field-beside-copy", { field }));
  }
  const { pace = original.pace } = given;
  if (puzzleCount === null && pace !== "daily") {
    return refuseField("/body/pace", message("challenge.endless-copy-is-daily"));
  }
  return {
    name,
    game,
    pace,
    hints,
    shuffle: original.shuffle && pace === "own",
    showStandings: original.showStandings && !given.playerIds,
    count: puzzleCount ?? undefined,
    ...given,
    options: { ...options, ...given.options },
  };
}
