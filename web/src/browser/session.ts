import type { Schemas } from "../api/types";
import { readStored, store } from "./storage";

export interface Player extends Readonly<Schemas["NewPlayer"]> {
  /** Whether this browser has seen a sign-in code of theirs, so that signing out loses nothing. */
  readonly hasCode: boolean;
  /** For a pupil with a card, the class that looks after their name and code. */
  readonly managedBy?: string;
}

export function currentPlayer(): Player | null {
  const [id, name, token, hasCode] = ["id", "name", "token", "hasCode"].map(readStored);
  const managedBy = readStored("managedBy") ?? undefined;
  return id && name && token ? { id, name, token, hasCode: hasCode === "yes", managedBy } : null;
}

export function setPlayer(player: Player | null): void {
  const { id = null, name = null, token = null, managedBy = null, hasCode } = player ?? {};
  store({ id, name, token, managedBy, hasCode: hasCode ? "yes" : null });
}
