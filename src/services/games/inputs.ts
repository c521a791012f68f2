import type { Match, Inputs } from "../../domain/match/match";
import type { Plan } from "../../domain/match/open";
import { engineNamed } from "../../domain/games/registry";
import { dueIn } from "../../domain/entries/used";
import type { WordPool } from "../../domain/entries/lexicon";
import { ENGLISH } from "../../domain/letters/language";
import type { Work } from "../../domain/work";
import { blockedIn } from "../../words/blocked";
import { wordsIn } from "../../words/built-in";
import { maskOffensive } from "../../words/offensive";
import type { Parlor } from "../core/parlor";
import { newInvite } from "../core/ids";
import { pace } from "../core/pacing";
import { randomFor } from "../core/randomness";
import { eligibleIn, serverSource } from "./words/sources";

/**
 * The inputs for setting up a game. Words are loaded only if a computer moves first in a game from
 * a list.
 */
export async function openingInputs(
  parlor: Parlor,
  { options, seed, seats, wordListId }: Plan,
): Promise<Inputs> {
  const needsList = wordListId !== null && seats[0]?.role === "computer";
  const list = needsList ? await parlor.pools.list(wordListId) : null;
  return {
    now: parlor.now(),
    random: randomFor(seed, 0),
    makeInvite: newInvite,
    maskOffensive,
    lexicon: { list, builtIn: wordsIn(options.language), isBlocked: blockedIn(options.language) },
    secrets: [],
  };
}

/** Applies a rule to a game. The computers may reply, and so search its list. */
export async function applyRule<Result>(
  parlor: Parlor,
  match: Match,
  rule: (inputs: Inputs) => Work<Result>,
): Promise<Result> {
  const inputs = await inputsOf(parlor, match);
  return parlor.pools.search(inputs.lexicon.list, rule(inputs));
}

/** Gathers what the rules may need for one change, and loads no words that they won't read. */
export async function inputsOf(parlor: Parlor, match: Match, forHint = false): Promise<Inputs> {
  const { wordListId, seats, options } = match;
  const reads = engineNamed(match.game).words?.readsWhilePlaying?.(options);
  const needsList =
    wordListId !== null && (forHint || reads || seats.some((seat) => seat.role === "computer"));
  const list = needsList ? await parlor.pools.list(wordListId) : null;
  const secrets = reads === "secrets" ? await secretsOf(parlor, match, list) : [];
  return {
    now: parlor.now(),
    random: randomFor(match.seed, match.plays),
    makeInvite: newInvite,
    maskOffensive,
    lexicon: { list, builtIn: wordsIn(options.language), isBlocked: blockedIn(options.language) },
    secrets,
  };
}

async function secretsOf(parlor: Parlor, match: Match, list: WordPool | null): Promise<WordPool> {
  const source =
    match.wordListId && list
      ? { key: match.wordListId, all: () => Promise.resolve(list) }
      : await serverSource(parlor, match);
  const { used, options } = match;
  const eligible = await eligibleIn(parlor, source, match);
  return pace(dueIn(eligible, used, options.language ?? ENGLISH));
}
