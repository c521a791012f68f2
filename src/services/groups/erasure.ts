import type { Match } from "../../domain/match/match";
import { purgeChallenge } from "../../storage/challenges/challenges";
import { readGames } from "../../storage/queries/game-lists";
import { eraseGame, findMatch } from "../../storage/queries/games";
import { deleteGroupRow, findDeletedGroupId } from "../../storage/queries/groups";
import { deleteChangesOf } from "../../storage/queries/members";
import { erasePlayer, readManagedIds } from "../../storage/queries/players";
import { purgeMembersOf } from "../../storage/queries/purges";
import { readUngroupedGameIds } from "../../storage/queries/seats";
import type { Parlor } from "../parlor";
import { END_OF_IDS } from "../support/ids";

// Each step erases one small batch and says whether there may be more, so that no request waits
// long. A batch that meets a conflict is found again by the next step.

const GAMES_A_BATCH = 25;
const PLAYERS_A_BATCH = 50;

/** Works at the group that was deleted first. */
export async function eraseDeletedGroup(parlor: Parlor): Promise<boolean> {
  const { db } = parlor;
  const id = await findDeletedGroupId(db);
  if (id === undefined) return false;

  const games = await readGames(db, { of: "group", id }, {}, END_OF_IDS, GAMES_A_BATCH);
  if (
    await eraseGames(
      parlor,
      games.map(({ match }) => match),
    )
  )
    return true;
  if ((await purgeChallenge(db, id)) || (await purgeMembersOf(db, id))) return true;

  const managed = await readManagedIds(db, id, PLAYERS_A_BATCH);
  if (managed.length > 0) await eraseManaged(parlor, managed);
  else if (!(await db.commit([deleteGroupRow(id)]))) await db.scrub();
  return true;
}

/** For players who are members no longer. Their games outside the group are theirs alone, and go too. */
export async function eraseManaged(parlor: Parlor, playerIds: readonly string[]): Promise<boolean> {
  const { db } = parlor;
  const ids = await readUngroupedGameIds(db, playerIds, GAMES_A_BATCH);
  const games = await Promise.all(ids.map((id) => findMatch(db, id)));
  if (
    await eraseGames(
      parlor,
      games.filter((match) => match !== undefined),
    )
  )
    return true;
  const statements = playerIds.flatMap((id) => [
    deleteChangesOf(id),
    ...erasePlayer(id, parlor.now()),
  ]);
  return (await db.commit(statements)) !== null;
}

async function eraseGames({ db }: Parlor, matches: readonly Match[]): Promise<boolean> {
  if (matches.length > 0) await db.commit(matches.flatMap(eraseGame));
  return matches.length > 0;
}
