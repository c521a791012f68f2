import type { Schemas } from "../api/types";
import { readForSession, readStored, store, storeForSession } from "./storage";

export interface Player extends Readonly<Schemas["NewPlayer"]> {
  /** Whether they have a sign-in code in hand, so that signing out loses nothing. */
  readonly hasCode: boolean;
  /** A new sign-in code, held until they say that they have kept it. */
  readonly unkeptCode?: string;
  /** For a pupil with a card, the class that looks after their name and code. */
  readonly managedBy?: string;
  /** Whether they stay signed in when the browser closes. */
  readonly stays: boolean;
}

function storedPlayer(): Player | null {
  const [id, name, token, hasCode, unkeptCode, managedBy] = [
    "id",
    "name",
    "token",
    "hasCode",
    "unkeptCode",
    "managedBy",
  ].map((field) => readStored(field) ?? undefined);
  if (!id || !name || !token) return null;
  return { id, name, token, hasCode: hasCode === "yes", unkeptCode, managedBy, stays: true };
}

export function currentPlayer(): Player | null {
  const passing = readForSession();
  return passing ? (JSON.parse(passing) as Player) : storedPlayer();
}

function setStoredPlayer(player: Player | null): void {
  const {
    id = null,
    name = null,
    token = null,
    managedBy = null,
    unkeptCode = null,
  } = player ?? {};
  const [hasCode, stays] = [player?.hasCode ? "yes" : null, player ? "yes" : null];
  store({ id, name, token, managedBy, unkeptCode, hasCode, stays });
}

export function setPlayer(player: Player | null): void {
  // The new place is filled before the old is emptied, so that no tab sees a gap.
  if (player?.stays) {
    setStoredPlayer(player);
    storeForSession(null);
  } else {
    storeForSession(player && JSON.stringify(player));
    setStoredPlayer(null);
  }
}

/** A pupil who is stored but never asked to stay may be on a school's computer, and has a card. */
export function endUnaskedStay(): void {
  const player = storedPlayer();
  if (player?.managedBy && !readStored("stays")) setPlayer({ ...player, stays: false });
}
