import type { Match, Surroundings } from "../domain/match/match";
import type { Plan } from "../domain/match/opening";
import { engineNamed } from "../domain/registry";
import type { WordPool } from "../domain/vocabulary";
import { builtInWords } from "../words/built-in";
import type { Parlor } from "./parlor";
import { randomFor } from "./randomness";
import { eligibleIn, serverSource } from "./sources";

/** Enough to open a game. No computer opens a word game, so no words are loaded. */
export function openingSurroundings(parlor: Parlor, plan: Plan): Surroundings {
  const vocabulary = { list: null, builtIn: builtInWords };
  return { now: parlor.now(), random: randomFor(plan.seed, 0), vocabulary, secrets: [] };
}

/** Gathers what the rules may need for one change, and loads no words that they won't read. */
export async function surroundingsOf(
  parlor: Parlor,
  match: Match,
  forHint = false,
): Promise<Surroundings> {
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
