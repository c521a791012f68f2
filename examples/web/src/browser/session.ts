import type { Schemas } from "../api/types";
import { readStored, store } from "./storage";

export interface Player extends Readonly<Schemas["NewPlayer"]> {
  /** Whether this browser has seen a sign-in code of theirs, so that signing out loses nothing. */
  readonly hasCode: boolean;
}

export function currentPlayer(): Player | null {
  const [id, name, token, hasCode] = ["id", "name", "token", "hasCode"].map(readStored);
  return id && name && token ? { id, name, token, hasCode: hasCode === "yes" } : null;
}

export function setPlayer(player: Player | null): void {
  const { id = null, name = null, token = null, hasCode } = player ?? {};
  store({ id, name, token, hasCode: hasCode ? "yes" : null });
}
