import { SERVER } from "./server";
import type { Schemas } from "./types";

export type Player = Schemas["NewPlayer"];

// A token means nothing to another server, so each has its own.
const keyOf = (field: keyof Player) => `${SERVER} ${field}`;
const FIELDS = ["id", "name", "token"] satisfies (keyof Player)[];

export function currentPlayer(): Player | null {
  const [id, name, token] = FIELDS.map((field) => localStorage.getItem(keyOf(field)));
  return id && name && token ? { id, name, token } : null;
}

export function setPlayer(player: Player | null): void {
  for (const field of FIELDS) {
    if (player) localStorage.setItem(keyOf(field), player[field]);
    else localStorage.removeItem(keyOf(field));
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage"));
}
