import { message } from "../../domain/message";
import { type Refusal, refuse } from "../../domain/refusal";

export const STREAMS_AN_ADDRESS = 200;
export const STREAMS_A_PLAYER = 200;
export const STREAMS_A_CROWD = 3000;
export const STREAMS_IN_ALL = 10_000;

/**
 * How long a stream is safe from being replaced. We can't tell that a client has vanished: our
 * heartbeat keeps TCP from probing, and a proxy would answer for it. So when a limit is reached, a
 * stream that is older than this makes room for a new one. Below the limit, none is cut off.
 */
export const PLACE_KEPT_MS = 4 * 60_000;

/** Counts the event streams and long polls that are open. */
export interface OpenStreams {
  /** Takes a place, and gives the function that frees it. `cutOff` is called if it must give way. */
  admit(address: string, playerId: string | undefined, cutOff: () => void): (() => void) | Refusal;
  count(): number;
}

/** The streams that share a limit. */
interface Room {
  readonly name: string;
  readonly size: number;
  readonly whenFull: Refusal;
}

interface Place {
  readonly rooms: readonly Room[];
  readonly keptUntil: number;
  readonly cutOff: () => void;
}

const SERVER: Room = {
  name: "server",
  size: STREAMS_IN_ALL,
  whenFull: refuse("unavailable", message("limit.server-streams")),
};

function roomsOf(address: string, playerId: string | undefined): Room[] {
  const room = (name: string, size: number, whose: "address" | "player" | "crowd") => ({
    name,
    size,
    whenFull: refuse("rate-limited", message("limit.streams", { whose, max: size })),
  });
  return playerId === undefined
    ? [room(`address ${address}`, STREAMS_AN_ADDRESS, "address"), SERVER]
    : [
        room(`player ${playerId}`, STREAMS_A_PLAYER, "player"),
        room(`crowd ${address}`, STREAMS_A_CROWD, "crowd"),
        SERVER,
      ];
}

export function createOpenStreams(limitsCallers: boolean): OpenStreams {
  // A set keeps its order, so each begins with its oldest.
  const placesIn = new Map<string, Set<Place>>();

  function oldestIfFull({ name, size }: Room): Place | undefined {
    const places = placesIn.get(name);
    return places && places.size >= size ? places.values().next().value : undefined;
  }

  function free(place: Place): void {
    for (const { name } of place.rooms) {
      const places = placesIn.get(name);
      if (places?.delete(place) && places.size === 0) placesIn.delete(name);
    }
  }

  const admit: OpenStreams["admit"] = (address, playerId, cutOff) => {
    const now = Date.now();
    const rooms = limitsCallers ? roomsOf(address, playerId) : [SERVER];
    const full = rooms.find((room) => (oldestIfFull(room)?.keptUntil ?? now) > now);
    if (full) return full.whenFull;

    const place = { rooms, keptUntil: now + PLACE_KEPT_MS, cutOff };
    for (const room of rooms) {
      const oldest = oldestIfFull(room);
      if (oldest) {
        free(oldest);
        oldest.cutOff();
      }
      placesIn.set(room.name, (placesIn.get(room.name) ?? new Set<Place>()).add(place));
    }
    return () => free(place);
  };

  return { admit, count: () => placesIn.get(SERVER.name)?.size ?? 0 };
}
