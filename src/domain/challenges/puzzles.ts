import type { Entry } from "../entries/entry";
import type { SharedOptions } from "../games/engine";
import { engineNamed, titleOf, wordRulesOf } from "../games/registry";
import type { Match } from "../match/match";
import type { Plan } from "../match/open";
import { planGame, type WantedPuzzle } from "../match/plan";
import { sceneOf } from "../match/scene";
import { pointsOf } from "../match/scores";
import { message } from "../message";
import { isRefusal, type Refusal, refuseField } from "../refusal";
import type { Challenge, NumberedPuzzle, ChallengeRequest } from "./challenge";
import type { Ending } from "./progress";

// Plans the games of a challenge. They are ordinary games, and are planned like any other.

const ORIGIN = "challenge";
const NOBODY = { playerId: null, groupId: null, listLanguage: null, now: 0 };

type Rules = Pick<Challenge, "game" | "options">;

/** The options as they were chosen, with the language that goes with them. */
export function parseOptions(
  {
    game,
    options = {},
    puzzles,
    wordListId,
  }: Pick<ChallengeRequest, "game" | "options" | "puzzles" | "wordListId">,
  listLanguage: string | null,
): SharedOptions | Refusal {
  const engine = engineNamed(game);
  const { playing, drawing } = wordRulesOf(game).optionNames;
  for (const name of Object.keys(options).filter((option) => !playing.includes(option))) {
    const path = `/body/options/${name}`;
    if (!drawing.includes(name))
      return refuseField(
        path,
        message("challenge.no-such-option", { title: titleOf(engine.name), name }),
      );
    if (puzzles) return refuseField(path, message("challenge.filter-beside-puzzles", { name }));
  }
  const planned = planGame(engine, wordListId ? { ...options, wordListId } : options, {
    ...NOBODY,
    listLanguage,
  });
  if (!isRefusal(planned)) return { ...options, language: planned.plan.options.language };
  const errors = planned.errors?.map((error) => ({
    ...error,
    path: error.path.replace("/body", "/body/options"),
  }));
  return { ...planned, errors };
}

/** The options by which entries are eligible. From a list, no length is assumed. */
export function drawingOptions({ game, options }: Rules, isFromList: boolean): SharedOptions {
  const takesAnyLength = wordRulesOf(game).optionNames.drawing.includes("anyLength");
  const open = isFromList && takesAnyLength && !("length" in options) ? { anyLength: true } : {};
  const configured = engineNamed(game).configure({ ...open, ...options }, null);
  return isRefusal(configured) ? options : configured;
}

function playingOptions({ game, options }: Rules): SharedOptions {
  const { playing } = wordRulesOf(game).optionNames;
  return Object.fromEntries(Object.entries(options).filter(([name]) => playing.includes(name)));
}

/** `path` names the field that the puzzle came in. */
export function parsePuzzle(
  rules: Rules,
  set: WantedPuzzle,
  puzzle: number,
  path: string,
): NumberedPuzzle | Refusal {
  const planned = planGame(engineNamed(rules.game), { ...playingOptions(rules), ...set }, NOBODY);
  if (!isRefusal(planned)) return { ...(planned.setEntries[0] as Entry), puzzle, isBuiltIn: false };
  const detail = message("challenge.puzzle-refused", {
    puzzle,
    answer: set.answer,
    reason: planned.detail,
  });
  return {
    refused: planned.refused,
    detail,
    errors: [{ path: `${path}/answer`, message: detail }],
  };
}

/** A member's game of one puzzle. It has no list, so its coach knows only the built-in words. */
export function planPuzzleGame(
  challenge: Challenge,
  { puzzle, answer, isBuiltIn }: NumberedPuzzle,
  playerId: string,
): Plan | Refusal {
  const { id, groupId, game, hints } = challenge;
  const request = { ...playingOptions(challenge), answer };
  const planned = planGame(engineNamed(game), request, { ...NOBODY, playerId, groupId });
  if (isRefusal(planned)) return planned;
  const { vocabulary } = challenge.options;
  return {
    ...planned.plan,
    options: { ...planned.plan.options, ...(isBuiltIn && vocabulary && { vocabulary }) },
    origin: { kind: ORIGIN, id, part: puzzle },
    policy: { ...planned.plan.policy, ranked: false, hints, rematch: "never" },
    preset: !isBuiltIn,
  };
}

export function challengeOf({ origin }: Match): { id: string; puzzle: number } | null {
  return origin?.kind === ORIGIN ? { id: origin.id, puzzle: origin.part } : null;
}

export function endingOf(match: Match): Ending | null {
  const result = match.seats[0]?.result;
  if (!result) return null;
  const misses = wordRulesOf(match.game).misses(sceneOf(match));
  return { result, points: pointsOf(match, 0), misses, hints: match.hintsTaken };
}
