import type { Match } from "../../../domain/match/match";
import { peopleIn } from "../../../domain/match/seats";
import type { Statement } from "../../../storage/driver";
import { readGames } from "../../../storage/games/lists";
import { eraseGame } from "../../../storage/games/delete";
import { findMatch } from "../../../storage/games/read";
import { deleteGroupRow, findDeletedGroupId } from "../../../storage/groups/groups";
import {
  deleteChangesOf,
  findMember,
  type MemberChange,
  purgeMembersOf,
  readChangesOf,
} from "../../../storage/groups/members";
import { purgeMovedFrom } from "../../../storage/groups/moves";
import { erasePlayer, findPlayer, readManagedIds } from "../../../storage/players/players";
import { deleteSeat, readSeatsOf } from "../../../storage/games/seats";
import { purgeStandingsOfGroup } from "../../../storage/scores/standings";
import { mustChange } from "../../core/write";
import { eraseNamesIn } from "../../games/seat-names";
import { withdraw } from "../../games/withdraw";
import type { Parlor } from "../../core/parlor";
import { END_OF_IDS } from "../../core/ids";

// Each step erases one small batch and says whether there may be more, so that no request waits long.

const GAMES_A_BATCH = 25;
const PLAYERS_A_BATCH = 50;

/** Erases one batch of the group that was deleted first. */
export async function eraseDeletedGroup(parlor: Parlor): Promise<boolean> {
  const { db } = parlor;
  const id = await findDeletedGroupId(db);
  if (id === undefined) return false;

  const hadGames = await erase(parlor, async () => {
    const games = await readGames(db, { of: "group", id }, {}, END_OF_IDS, GAMES_A_BATCH);
    return games.flatMap(({ match }) => eraseGame(match));
  });
  if (hadGames) return true;
  for (const { eraseSomeOfGroup } of parlor.features) {
    if (await eraseSomeOfGroup?.(parlor, id)) return true;
  }
  if ((await purgeStandingsOfGroup(db, id)) || (await purgeMembersOf(db, id))) return true;
  if (await purgeMovedFrom(db, id)) return true;

  const managed = await readManagedIds(db, id, PLAYERS_A_BATCH);
  for (const playerId of managed) await followChangesOf(parlor, playerId);
  if (managed.length > 0) await eraseManaged(parlor, managed);
  else if (await erase(parlor, () => [deleteGroupRow(id)])) await db.scrub();
  return true;
}

/** For players who are members no longer. A game goes with them, unless it is someone else's too. */
export async function eraseManaged(parlor: Parlor, playerIds: readonly string[]): Promise<boolean> {
  const { db, now } = parlor;
  const hadGames = await erase(parlor, async () => {
    const statements: Statement[] = [];
    for (const { playerId, gameId } of await readSeatsOf(db, playerIds, GAMES_A_BATCH)) {
      const match = await findMatch(db, gameId);
      const goes = match && !(await hasSomeoneLeft(parlor, match));
      if (!goes) await eraseNamesIn(parlor, gameId, playerId);
      statements.push(...(goes ? eraseGame(match) : [deleteSeat(playerId, gameId)]));
    }
    return statements;
  });
  if (hadGames) return true;
  await erase(parlor, () =>
    playerIds.flatMap((id) => [deleteChangesOf(id), ...erasePlayer(id, now())]),
  );
  return false;
}

/** Quits a player's games in a group that they have left, and tells each feature of the change. */
export async function followChange(parlor: Parlor, { groupId, playerId }: MemberChange) {
  if (!(await findMember(parlor.db, groupId, playerId))) await withdraw(parlor, playerId, groupId);
  for (const feature of parlor.features)
    await feature.followMembership?.(parlor, groupId, playerId);
}

/** Erasing a player erases their notes too, and one may be from a move that is not yet finished. */
export async function followChangesOf(parlor: Parlor, playerId: string): Promise<void> {
  for (const noted of await readChangesOf(parlor.db, playerId)) await followChange(parlor, noted);
}

async function hasSomeoneLeft({ db }: Parlor, match: Match): Promise<boolean> {
  const people = await Promise.all(peopleIn(match).map((id) => findPlayer(db, id)));
  return people.some((player) => player !== undefined);
}

/** Says whether the plan found anything to erase. */
function erase(parlor: Parlor, plan: () => Statement[] | Promise<Statement[]>): Promise<boolean> {
  return mustChange(parlor, async () => ({ statements: await plan() }));
}
