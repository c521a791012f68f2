import { refuseDailyDate } from "../calendar";
import type { Engine, SharedOptions } from "../games/engine";
import type { Entry } from "../entries/entry";
import { DEFAULT_LEVEL } from "../entries/lexicon";
import { ENGLISH, isSameLanguage, parseLanguage } from "../letters/language";
import { titleOf } from "../games/registry";
import { tidy, toPuzzleCase, whyUnplayable } from "../letters/letters";
import { message } from "../message";
import { isRefusal, type Refusal, refuse, refuseField } from "../refusal";
import type { Plan } from "./open";
import { policyFor } from "./policy";
import {
  firstSeats,
  makerAgainst,
  opponentsIn,
  refuseSeating,
  seatedBy,
  type WantedSeating,
} from "./seating";

/** A puzzle as the maker of a game typed it. */
export interface WantedPuzzle {
  readonly answer: string;
  readonly category?: string;
  readonly clue?: string;
}

/** What the maker of a game asked for. The fields here are never shown again. */
export interface StartRequest extends Omit<SharedOptions, "opponents">, WantedSeating {
  readonly answer?: string;
  readonly puzzles?: readonly WantedPuzzle[];
  readonly seed?: string | number;
  readonly wordListId?: string;
  readonly hints?: boolean;
}

const SECRETS = ["answer", "puzzles", "seed", "wordListId"] as const;
const ANYONES_TURN_SECONDS = 60;

export interface Maker {
  readonly playerId: string | null;
  /** The group that the game is to be in. */
  readonly groupId: string | null;
  readonly ownsGroup?: boolean;
  readonly listLanguage: string | null;
  /** Those in which a game with default options is ranked. */
  readonly rankedLanguages?: readonly string[];
  readonly now: number;
}

export interface Planned {
  readonly plan: Plan;
  /** The puzzles that the maker set, in order. None if they are to be drawn. */
  readonly setEntries: readonly Entry[];
}

/** The plan for a first game. */
export function planGame(engine: Engine, request: StartRequest, maker: Maker): Planned | Refusal {
  const conflict = refuseConflict(request, maker);
  if (conflict) return conflict;
  const language = languageOf(request.language, maker.listLanguage);
  if (isRefusal(language)) return language;
  const setEntries = entriesSetIn(engine, request, language ?? ENGLISH);
  if (isRefusal(setEntries)) return setEntries;

  const answers = setEntries.length > 0 ? setEntries.map(({ answer }) => answer) : null;
  const options = engine.configure(chosenOptions(engine, request, language), answers);
  if (isRefusal(options)) return options;
  if (request.rounds !== undefined && request.rounds !== options.rounds) {
    const key = request.puzzles ? "start.rounds-beside-puzzles" : "start.rounds-beside-answer";
    return refuseField("/body/rounds", message(key));
  }

  const { playerId, groupId, ownsGroup, rankedLanguages = [ENGLISH] } = maker;
  const { seed, wordListId = null } = request;
  const seats = firstSeats(request.seats ?? makerAgainst(playerId, options.opponents));
  const preset = setEntries.length > 0 || seed !== undefined;
  const isPlaying = playerId !== null && seats[0]?.playerId === playerId;
  const isInRankedLanguage = rankedLanguages.some((tag) =>
    isSameLanguage(tag, language ?? ENGLISH),
  );
  const ranked =
    isPlaying && !preset && !wordListId && isInRankedLanguage && areDefaults(engine, options);
  const policy = policyFor(seats, ranked, {
    seatedBy: seatedBy(request),
    onTimeout: options.onTimeout,
    hints: request.hints,
    isInGroup: Boolean(groupId),
    ownsGroup,
  });
  const plan = {
    game: engine.name,
    ownerId: playerId,
    groupId,
    origin: null,
    policy,
    seats,
    options,
    seed: seed === undefined ? null : String(seed),
    wordListId,
    preset,
    previousId: null,
    used: [],
  };
  return { plan, setEntries };
}

/** What the engine is to configure: no secret, and the seating as its opponents. */
function chosenOptions(
  engine: Engine,
  request: StartRequest,
  language: string | null,
): SharedOptions {
  const { answer, puzzles, seed, wordListId, hints, seats, opponents: asked, ...chosen } = request;
  const opponents = opponentsIn(request);
  return {
    ...(seatedBy(request) === "anyone" && {
      turnSeconds: ANYONES_TURN_SECONDS,
      ...engine.strangersDefaults,
    }),
    ...chosen,
    ...(language && { language }),
    ...(opponents && { opponents }),
  };
}

export function entriesSetIn(
  engine: Engine,
  request: StartRequest,
  language: string,
): Entry[] | Refusal {
  const { answer, clue, puzzles = answer === undefined ? [] : [{ answer, clue }] } = request;
  const label = (text = "") => tidy(text) || null;
  const entries = puzzles.map((puzzle: WantedPuzzle) => ({
    answer: toPuzzleCase(puzzle.answer, language),
    category: label(puzzle.category ?? request.category),
    clue: label(puzzle.clue),
  }));
  for (const [index, entry] of entries.entries()) {
    const flaw = whyUnplayable(entry.answer) ?? engine.words?.objection?.(entry.answer);
    if (!flaw) continue;
    const key = request.puzzles ? "unplayable.puzzle" : "unplayable.answer";
    const params = { title: titleOf(engine.name), puzzle: index + 1, answer: entry.answer, flaw };
    return refuse("unplayable-answer", message(key, params));
  }
  return entries;
}

function refuseConflict(request: StartRequest, { playerId, now }: Maker): Refusal | null {
  if (request.daily !== undefined) {
    const others = Object.keys(request).filter(
      (option) => !["daily", "language", "hints"].includes(option),
    );
    return others.length > 0 ? refuseBesideDaily(others) : refuseDailyDate(request.daily, now);
  }
  if (request.answer !== undefined && request.wordListId !== undefined) {
    return refuseField("/body/wordListId", message("start.answer-and-list"));
  }
  const ownWords = ["answer", "puzzles", "wordListId"].find((name) => name in request);
  if (request.vocabulary !== undefined && ownWords) {
    const detail = message("start.vocabulary-beside-own-words", { field: ownWords });
    return refuseField("/body/vocabulary", detail);
  }
  if (request.clue !== undefined && request.answer === undefined) {
    return refuseField("/body/clue", message("start.clue-needs-answer"));
  }
  return (
    refuseSeating(request, playerId) ?? refuseBesidePuzzles(request) ?? refuseBesideAnyone(request)
  );
}

function refuseBesidePuzzles({ puzzles, answer, wordListId }: StartRequest): Refusal | null {
  return puzzles && (answer !== undefined || wordListId !== undefined)
    ? refuseField("/body/puzzles", message("start.puzzles-beside-other-words"))
    : null;
}

function refuseBesideAnyone(request: StartRequest): Refusal | null {
  const secret = seatedBy(request) === "anyone" && SECRETS.find((name) => name in request);
  return secret
    ? refuseField(`/body/${secret}`, message("start.secret-beside-anyone", { field: secret }))
    : null;
}

function refuseBesideDaily(options: readonly string[]): Refusal {
  const advice = (options: readonly string[]) => message("daily.takes-no-options", { options });
  const errors = options.map((option) => ({ path: `/body/${option}`, message: advice([option]) }));
  return { ...refuse("invalid-request", advice(options)), errors };
}

function languageOf(chosen: string | undefined, ofList: string | null): string | null | Refusal {
  if (chosen === undefined) return ofList;
  const language = parseLanguage(chosen, "/body/language");
  if (isRefusal(language) || ofList === null) return language;
  if (isSameLanguage(language, ofList)) return ofList;
  return refuseField(
    "/body/language",
    message("start.language-differs-from-list", { language: ofList }),
  );
}

/** The language is no choice of difficulty: everyone plays in their own. */
function areDefaults(engine: Engine, { language: _language, ...options }: SharedOptions): boolean {
  const unspoken = { vocabulary: DEFAULT_LEVEL, opponents: [], rounds: 1 };
  const defaults = new Map(Object.entries({ ...unspoken, ...engine.configure({}, null) }));
  return Object.entries(options).every(
    ([option, value]) => JSON.stringify(value) === JSON.stringify(defaults.get(option)),
  );
}
