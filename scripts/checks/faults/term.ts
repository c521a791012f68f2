import type { GroupWord } from "../../../src/domain/term/words";
import type { MemberWord } from "../../../src/services/features/words/list";
import type { Game } from "../../lib/moves";
import { compare, readAll } from "./audit";
import type { Player, Run } from "./playing";

// The word records, against a recount from the games. The rules are written again here, so that the
// server's aren't checked against themselves.

export type WordGame = Game & {
  readonly state: { readonly answer: string; readonly wrongGuesses: number };
};

const isWon = ({ seats }: Game) => seats[0]?.result === "won";
const isClean = (game: WordGame) => isWon(game) && game.state.wrongGuesses <= 2;

/** `games` are one member's games of one word, oldest first. The group's time zone is UTC. */
function recount(games: readonly WordGame[]) {
  const cleanSince = games.slice(games.findLastIndex((game) => !isClean(game)) + 1);
  const days = new Set(cleanSince.map(({ updatedAt }) => updatedAt.slice(0, 10))).size;
  const status = days === 0 ? "weak" : days === 1 ? "learning" : "known";
  return `${status} ${games.length} ${games.filter(isWon).length} ${games.at(-1)?.updatedAt}`;
}

/** Returns the number of records that were recounted. */
export async function auditWords(
  run: Run,
  room: { teacher: Player; group: { id: string }; members: readonly Player[] },
  games: readonly WordGame[],
): Promise<number> {
  const path = `/groups/${room.group.id}/words`;
  const finished = games
    .filter(({ status }) => status === "finished")
    .sort((one, other) => one.updatedAt.localeCompare(other.updatedAt));
  const statuses: string[] = [];
  for (const { id, token } of room.members) {
    const own = finished.filter(({ seats }) => seats[0]?.playerId === id);
    const expected = [...new Set(own.map(({ state }) => state.answer))].map(
      (answer) => `${answer} ${recount(own.filter(({ state }) => state.answer === answer))}`,
    );
    const words = await readAll<MemberWord>(run.client, path, token);
    const found = words.map(
      (word) => `${word.answer} ${word.status} ${word.played} ${word.won} ${word.lastPlayedAt}`,
    );
    compare(run, `The words of ${id}`, found.sort(), expected.sort());
    statuses.push(...words.map(({ answer, status }) => `${answer} ${status}`));
  }
  const counted = (await readAll<GroupWord>(run.client, path, room.teacher.token)).flatMap((word) =>
    (["weak", "learning", "known"] as const).flatMap((status) =>
      Array<string>(word[status]).fill(`${word.answer} ${status}`),
    ),
  );
  compare(run, "The group's words", counted.sort(), statuses.sort());
  return statuses.length;
}
