import { accept } from "../../domain/match/join";
import type { Match } from "../../domain/match/match";
import { isBetweenPlayers, seatsPlayedBy } from "../../domain/match/seats";
import { linkRematch, planRematch } from "../../domain/match/series";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findLatestChange } from "../../storage/queries/games";
import { findPlayer } from "../../storage/queries/players";
import { findList } from "../../storage/queries/word-lists";
import { pace } from "../support/pacing";
import { type Ruling, toChange, toLeaveAsItIs } from "./ruling";
import { drawEntries } from "../words/draw";
import type { Parlor } from "../parlor";
import { open } from "./start";
import { inputsOf } from "./inputs";

export async function decideRematch(
  parlor: Parlor,
  match: Match,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  if (match.status !== "finished") {
    return refuse("game-not-over", "Finish this game, or quit it, before a rematch.");
  }
  return match.rematchId === null
    ? makeRematch(parlor, match, playerId)
    : acceptRematch(parlor, match.rematchId, playerId);
}

async function makeRematch(
  parlor: Parlor,
  match: Match,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  for (const seat of match.seats) {
    if (seat.playerId !== null && !(await findPlayer(parlor.db, seat.playerId))) {
      return refuse("action-not-allowed", "A player of this game has left. Start a new game.");
    }
  }
  const list = match.wordListId === null ? null : await findList(parlor.db, match.wordListId);
  if (list === undefined) {
    return refuse("no-matching-word", "This game's word list was deleted. Start a new game.");
  }

  let plan = planRematch(match);
  let entries = await drawEntries(parlor, plan, list);
  if (isRefusal(entries) && match.preset && plan.options.category !== undefined) {
    // Beside a set answer a category is only a label, which the server's words need not have.
    const { category, ...options } = plan.options;
    plan = { ...plan, options };
    entries = await drawEntries(parlor, plan, list);
  }
  if (isRefusal(entries)) return entries;

  const askedBy = isBetweenPlayers(match) ? seatsPlayedBy(match, playerId)[0] : undefined;
  const rematch = await open(parlor, plan, entries, askedBy);
  const link = linkRematch(match, rematch.match.id, parlor.now());
  const updates = [
    { before: match, change: link },
    { before: null, change: rematch },
  ];
  return { updates, reply: rematch, isNew: true };
}

async function acceptRematch(
  parlor: Parlor,
  rematchId: string,
  playerId: string | null,
): Promise<Ruling | Refusal> {
  const latest = await findLatestChange(parlor.db, rematchId);
  if (!latest) return refuse("not-found", "The rematch has been deleted. Start a new game.");
  const { match } = latest;
  const accepted = await pace(accept(match, playerId, await inputsOf(parlor, match)));
  return accepted ? toChange(match, accepted) : toLeaveAsItIs(latest);
}
