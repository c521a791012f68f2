import { deleteSome, type Driver, type Statement } from "../driver";

/** Hands a managed member to another group, and keeps their row in the first one's gradebook. */
export function handOver(playerId: string, from: string, to: string, now: number): Statement[] {
  return [
    {
      sql: "UPDATE players SET managed_by = ? WHERE id = ? AND managed_by = ?",
      params: [to, playerId, from],
      guard: "membership",
    },
    {
      sql: `INSERT INTO moved_members (group_id, player_id, sort_name, external_id, moved_at)
            SELECT group_id, player_id, sort_name, external_id, ? FROM members
            WHERE group_id = ? AND player_id = ?`,
      params: [now, from, playerId],
      guard: "membership",
    },
    {
      sql: "DELETE FROM moved_members WHERE group_id = ? AND player_id = ?",
      params: [to, playerId],
    },
  ];
}

export function purgeMovedFrom(db: Driver, groupId: string): Promise<boolean> {
  return deleteSome(db, "moved_members", "group_id, player_id", "group_id = ?", [groupId]);
}
