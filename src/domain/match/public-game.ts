import type { Engine, GameTypes, Result, SharedOptions, Scene } from "../games/engine";
import { engineNamed } from "../games/registry";
import { ENGLISH } from "../letters/language";
import type { Script } from "../letters/scripts";
import { canHostRemove } from "./hosting";
import {
  type Change,
  hostOf,
  isRanked,
  isRated,
  type Match,
  type QuitReason,
  type Status,
  type Tally,
  tallyOf,
  type VersionedEvent,
} from "./match";
import { isOpen } from "./seats";
import { type Names, sceneOf } from "./scene";
import { MAX_VERSIONS } from "./turns";
import { canStart, guestSeats } from "./waiting";

export interface PublicSeat {
  readonly kind: "human" | "computer" | "open";
  readonly playerId: string | null;
  readonly name: string | null;
  readonly ready: boolean;
  readonly result: Result | null;
  readonly left: QuitReason | null;
  readonly ratingChange: number | null;
  readonly scoreboard: Tally;
}

export interface PublicGame {
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly version: number;
  readonly turn: number | null;
  readonly actions: readonly string[];
  readonly state: unknown;
  readonly events: readonly VersionedEvent[];
  readonly seats: readonly PublicSeat[];
  readonly options: SharedOptions;
  /** Only a word game has it. */
  readonly alphabet?: readonly string[] | null;
  readonly preset: boolean;
  readonly ranked: boolean;
  readonly rated: boolean;
  readonly groupId: string | null;
  readonly hostId: string | null;
  readonly invite?: string;
  readonly joinCode?: string;
  readonly previousId: string | null;
  readonly rematchId: string | null;
  readonly deadline: string | null;
  readonly createdAt: string;
  readonly updatedAt: string;
}

/** A game as one viewer may see it, with the scene that its text and picture are drawn from. */
export interface Shown {
  readonly game: PublicGame;
  readonly scene: Scene<GameTypes>;
  /** What its `message` tells of. `game.events` may be replaced by those that a caller has missed. */
  readonly latestEvents: readonly VersionedEvent[];
  /** Its number, if it was set as a part of something larger. */
  readonly part: number | undefined;
}

/** What a reply needs that the stored game doesn't hold. */
export interface Viewing {
  readonly viewerId: string | null;
  readonly names: Names;
  readonly canRematch: boolean;
  readonly joinCodeOf: (invite: string) => string;
  readonly keyboardFor: (language: string, scripts: readonly Script[]) => readonly string[] | null;
}

/** The only way from a stored game to a reply. It is built field by field, so no secret can ride along. */
export function show(
  { match, events }: Change,
  { viewerId, names, canRematch, joinCodeOf, keyboardFor }: Viewing,
): Shown {
  const engine = engineNamed(match.game);
  const scene = sceneOf(match, names);
  const mayInvite = match.status === "waiting" && viewerId !== null && viewerId === match.ownerId;
  const invite = mayInvite ? (match.invite ?? undefined) : undefined;
  const game: PublicGame = {
    id: match.id,
    game: match.game,
    status: match.status,
    version: match.version,
    turn: scene.turn,
    actions:
      match.status === "finished"
        ? canRematch
          ? ["rematch"]
          : []
        : actionsOf(match, engine, scene),
    state: scene.view,
    events,
    seats: match.seats.map((seat, index) => ({
      kind: seat.role === "computer" ? "computer" : isOpen(seat) ? "open" : "human",
      playerId: seat.playerId,
      name: scene.seats[index]?.name ?? null,
      ready: seat.ready,
      result: seat.result,
      left: seat.left ?? null,
      ratingChange: seat.ratingChange ?? null,
      scoreboard: tallyOf(seat),
    })),
    options: scene.options,
    alphabet: engine.words && keyboardFor(match.options.language ?? ENGLISH, scene.scripts),
    preset: match.preset,
    ranked: isRanked(match),
    rated: isRated(match),
    groupId: match.groupId,
    hostId: hostOf(match),
    invite,
    joinCode: invite && joinCodeOf(invite),
    previousId: match.previousId,
    rematchId: match.rematchId,
    deadline: match.deadline === null ? null : new Date(match.deadline).toISOString(),
    createdAt: new Date(match.createdAt).toISOString(),
    updatedAt: new Date(match.updatedAt).toISOString(),
  };
  return { game, scene, latestEvents: events, part: match.origin?.part };
}

function actionsOf(match: Match, engine: Engine, scene: Scene<GameTypes>): string[] {
  if (match.status === "waiting") return waitingActions(match);
  const waysOut = canHostRemove(match) ? ["leave", "quit"] : ["quit"];
  if (match.version >= MAX_VERSIONS) return waysOut;
  const moves = engine.openActions?.(scene, match.turn) ?? engine.actions;
  return match.policy.hints ? [...moves, "hint", ...waysOut] : [...moves, ...waysOut];
}

function waitingActions(match: Match): string[] {
  const joining = match.seats.some(isOpen) && match.invite !== null ? ["join"] : [];
  return [
    ...joining,
    ...(canStart(match) ? ["start"] : []),
    ...(guestSeats(match).length > 0 ? ["leave"] : []),
    "quit",
  ];
}
