import type { Driver } from "../../../storage/driver";
import { readGameVersions } from "../../../storage/games/read";
import { readPlayersOnTurn } from "../../../storage/games/seats";
import { readTokenVersions } from "../../../storage/players/tokens";

type VersionReader = (
  db: Driver,
  ids: readonly string[],
) => Promise<readonly { id: string; version: number }[]>;

/** The kinds of topic. Each has a read that finds its version, in case a notice is lost. */
export const TOPIC_KINDS = {
  game: readGameVersions,
  turn: readTurns,
  token: readTokenVersions,
} satisfies Record<string, VersionReader>;

export type TopicKind = keyof typeof TOPIC_KINDS;

export const topicOf = (kind: TopicKind, id: string) => `${kind}:${id}`;

/** The id in a topic, if it is of this kind. */
export function idIn(topic: string, kind: string): string | null {
  return topic.startsWith(`${kind}:`) ? topic.slice(kind.length + 1) : null;
}

/**
 * A player's turn is at version 1 while they have a move to make, so a watch on it can be used only
 * once.
 */
async function readTurns(db: Driver, playerIds: readonly string[]) {
  const onTurn = await readPlayersOnTurn(db, playerIds);
  return playerIds.map((id) => ({ id, version: Number(onTurn.has(id)) }));
}
