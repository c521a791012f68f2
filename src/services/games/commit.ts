import { playerOnTurn } from "../../domain/match/seats";
import type { Notice, Statement } from "../../storage/driver";
import type { Guard } from "../../storage/guards";
import { saveGroupGame } from "../../storage/games/lists";
import { saveChange } from "../../storage/games/save";
import { saveSeats } from "../../storage/games/seats";
import { projectChallenge } from "../features/challenges/record";
import { projectJoinCode } from "../features/seating/join-codes";
import { topicOf } from "../core/live/topics";
import type { Parlor } from "../core/parlor";
import { projectRatings, withRatings } from "../features/ratings/rate";
import { projectOpenTable } from "../features/seating/open-tables";
import { projectLeaderboards, projectScoreboards } from "../features/scores/projection";
import { type Batch, commit } from "../core/write";
import type { Projection, Update } from "./update";

/** Everything that is kept about a game. The game comes first, since its version guards the rest. */
const PROJECTIONS: readonly Projection[] = [
  ({ before, change }, { db }) => saveChange(db, before, change),
  ({ before, change }) => saveSeats(before, change.match),
  ({ before, change }) => saveGroupGame(before, change.match),
  projectScoreboards,
  projectLeaderboards,
  projectChallenge,
  projectRatings,
  projectJoinCode,
  projectOpenTable,
];

/** The one write that stores these changes, with all that follows from them. */
export async function batchOf(
  parlor: Parlor,
  updates: readonly Update[],
  alongside: readonly Statement[] = [],
): Promise<Batch & { readonly statements: Statement[] }> {
  const statements = [...alongside];
  const notices: Notice[] = [];
  for (const update of updates) {
    for (const project of PROJECTIONS) {
      const projected = project(update, parlor);
      statements.push(...(Array.isArray(projected) ? projected : await projected));
    }
    const { id, version } = update.change.match;
    if (update.before) notices.push({ topic: topicOf("game", id), version });
    const mover = playerOnTurn(update.change.match);
    if (mover !== null && mover !== (update.before && playerOnTurn(update.before))) {
      notices.push({ topic: topicOf("turn", mover), version: 1 });
    }
  }
  const onStored = () => updates.forEach(({ change }) => parlor.recentGames.keep(change.match));
  return { statements, notices, onStored };
}

/** Stores a change that no reply waits for. Null once it is durable; else the guard that failed. */
export async function store(parlor: Parlor, update: Update): Promise<Guard | null> {
  const { conflict } = await withRatings(parlor, [update], async (updates) => ({
    conflict: await commit(parlor, await batchOf(parlor, updates)),
  }));
  return conflict;
}
