import { refuseDailyDate } from "../calendar";
import type { Engine, SharedOptions } from "../games/engine";
import type { Entry } from "../entries/entry";
import { ENGLISH, isSameLanguage, parseLanguage } from "../letters/language";
import { tidy, toPuzzleCase, whyUnplayable } from "../letters/letters";
import { isRefusal, type Refusal, refuse, refuseField } from "../refusal";
import { firstSeats, type Plan } from "./open";
import { policyFor } from "./policy";

/** What the maker of a game asked for. The three fields here are never shown again. */
export interface Wishes extends SharedOptions {
  readonly answer?: string;
  readonly seed?: string | number;
  readonly wordListId?: string;
}

export interface Maker {
  readonly playerId: string | null;
  /** The group that the game is to be in. */
  readonly groupId: string | null;
  readonly listLanguage: string | null;
  readonly now: number;
}

/** The plan for a first game, with its puzzle if the maker set one. */
export function planGame(
  engine: Engine,
  wishes: Wishes,
  maker: Maker,
): { plan: Plan; setEntry: Entry | null } | Refusal {
  const conflict = refuseConflict(wishes, maker);
  if (conflict) return conflict;

  const { answer: typed, seed, wordListId, ...chosen } = wishes;
  const language = languageOf(chosen.language, maker.listLanguage);
  if (isRefusal(language)) return language;

  const answer = typed === undefined ? null : toPuzzleCase(typed, language ?? ENGLISH);
  const flaw =
    answer === null ? null : (whyUnplayable(answer) ?? engine.words?.objection?.(answer));
  if (flaw) return refuse("unplayable-answer", `${engine.title} can't use that answer: ${flaw}.`);

  const options = engine.configure(language ? { ...chosen, language } : chosen, answer);
  if (isRefusal(options)) return options;

  const preset = answer !== null || seed !== undefined;
  const ranked = maker.playerId !== null && !preset && !wordListId && areDefaults(engine, options);
  const seats = firstSeats(maker.playerId, options);
  const plan = {
    game: engine.name,
    ownerId: maker.playerId,
    groupId: maker.groupId,
    origin: null,
    policy: policyFor(seats, ranked),
    seats,
    options,
    seed: seed === undefined ? null : String(seed),
    wordListId: wordListId ?? null,
    preset,
  };
  const label = (text = "") => tidy(text) || null;
  const setEntry =
    answer === null
      ? null
      : { answer, category: label(options.category), clue: label(options.clue) };
  return { plan, setEntry };
}

function refuseConflict(wishes: Wishes, { playerId, now }: Maker): Refusal | null {
  if (wishes.daily !== undefined) {
    const others = Object.keys(wishes).filter((option) => option !== "daily");
    return others.length > 0 ? refuseBesideDaily(others) : refuseDailyDate(wishes.daily, now);
  }
  if (wishes.answer !== undefined && wishes.wordListId !== undefined) {
    return refuseField("/body/wordListId", "Choose an answer or a word list, not both.");
  }
  if (wishes.clue !== undefined && wishes.answer === undefined) {
    return refuseField("/body/clue", "A clue needs the answer that it is a clue to.");
  }
  if (playerId === null && wishes.opponents?.includes("invited")) {
    return refuse("unauthorized", "Inviting a player takes a token: get one from POST /players.");
  }
  return null;
}

function refuseBesideDaily(options: readonly string[]): Refusal {
  const advice = (unwanted: string) => `daily takes no other option: leave out ${unwanted}.`;
  const errors = options.map((option) => ({ path: `/body/${option}`, message: advice(option) }));
  return { ...refuse("invalid-request", advice(options.join(", "))), errors };
}

function languageOf(chosen: string | undefined, ofList: string | null): string | null | Refusal {
  if (chosen === undefined) return ofList;
  const language = parseLanguage(chosen, "/body/language");
  if (isRefusal(language) || ofList === null) return language;
  if (isSameLanguage(language, ofList)) return ofList;
  return refuseField(
    "/body/language",
    `The word list's language is ${ofList}: leave language out.`,
  );
}

function areDefaults(engine: Engine, options: SharedOptions): boolean {
  const defaults = new Map(Object.entries(engine.configure({}, null)));
  return Object.entries(options).every(
    ([option, value]) => JSON.stringify(value) === JSON.stringify(defaults.get(option)),
  );
}
