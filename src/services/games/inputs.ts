import type { Match, Inputs } from "../../domain/match/match";
import type { Plan } from "../../domain/match/open";
import { engineNamed } from "../../domain/games/registry";
import type { WordPool } from "../../domain/entries/vocabulary";
import { builtInWords } from "../../words/built-in";
import type { Parlor } from "../parlor";
import { randomFor } from "../support/randomness";
import { eligibleIn, serverSource } from "../words/sources";

/** Enough to open a game. No computer opens a word game, so no words are loaded. */
export function openingInputs(parlor: Parlor, plan: Plan): Inputs {
  const vocabulary = { list: null, builtIn: builtInWords };
  return { now: parlor.now(), random: randomFor(plan.seed, 0), vocabulary, secrets: [] };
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
    vocabulary: { list, builtIn: builtInWords },
    secrets,
  };
}

async function secretsOf(parlor: Parlor, match: Match, list: WordPool | null): Promise<WordPool> {
  const source =
    match.wordListId && list
      ? { key: match.wordListId, all: () => Promise.resolve(list) }
      : await serverSource(parlor, match);
  return eligibleIn(parlor, source, match);
}
