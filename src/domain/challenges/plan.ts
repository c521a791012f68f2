import { DAY_MS, dayIn } from "../calendar";
import { message } from "../message";
import { isRefusal, type Refusal, refuseField } from "../refusal";
import type { Challenge, ChallengeRequest, Clock } from "./challenge";
import { parseOptions } from "./puzzles";

/** Null gives a time its default. */
export interface ChallengeEdits {
  readonly name?: string;
  readonly showStandings?: boolean;
  /** Null sets it for everyone. */
  readonly playerIds?: readonly string[] | null;
  readonly opensAt?: string | null;
  readonly closesAt?: string | null;
  readonly closed?: boolean;
}

const LAST_TIME = Date.UTC(9000, 0);
// Every day since it opened is drawn, so this bounds that work.
const DAILY_OPENED_WITHIN_MS = 366 * DAY_MS;

export function neverEnds({ pace, puzzles, count }: ChallengeRequest): boolean {
  return pace === "daily" && puzzles === undefined && count === undefined;
}

/** A challenge that has yet to be given its puzzles. */
export function planChallenge(
  request: ChallengeRequest,
  made: Pick<Challenge, "id" | "groupId"> & { readonly listLanguage: string | null },
  clock: Clock,
): Challenge | Refusal {
  const {
    name,
    game,
    pace = "own",
    shuffle = false,
    hints = false,
    showStandings = request.playerIds === undefined,
  } = request;
  const options = refuseConflict(request) ?? parseOptions(request, made.listLanguage);
  if (isRefusal(options)) return options;

  const { id, groupId } = made;
  // prettier-ignore
  const challenge: Challenge = {
    id, groupId, version: 1, name: name.trim(), game, options, pace, shuffle, hints, showStandings,
    opensAt: clock.now, closesAt: null, firstDay: dayIn(clock.timeZone, clock.now),
    puzzleCount: neverEnds(request) ? null : 0, listKey: null, called: null, createdAt: clock.now,
  };
  return edit(challenge, { opensAt: request.opensAt, closesAt: request.closesAt }, clock);
}

function refuseConflict(request: ChallengeRequest): Refusal | null {
  const beside = (["wordListId", "count"] as const).find((field) => request[field] !== undefined);
  if (request.puzzles && beside) {
    return refuseField(
      `/body/${beside}`,
      message("challenge.field-beside-puzzles", { field: beside }),
    );
  }
  if (request.shuffle && (request.pace ?? "own") !== "own") {
    return refuseField("/body/shuffle", message("challenge.shuffle-needs-own-pace"));
  }
  return null;
}

export function edit(
  challenge: Challenge,
  edits: ChallengeEdits,
  { now, timeZone }: Clock,
): Challenge | Refusal {
  const opensAt =
    edits.opensAt === undefined ? challenge.opensAt : (parseTime(edits.opensAt, "opensAt") ?? now);
  const closesAt =
    edits.closesAt === undefined ? challenge.closesAt : parseTime(edits.closesAt, "closesAt");
  if (isRefusal(opensAt)) return opensAt;
  if (isRefusal(closesAt)) return closesAt;
  if (closesAt !== null && closesAt < opensAt) {
    const opening = new Date(opensAt).toISOString();
    const closing = new Date(closesAt).toISOString();
    const path = edits.closesAt === undefined ? "/body/opensAt" : "/body/closesAt";
    return refuseField(path, message("challenge.closes-before-opening", { closing, opening }));
  }
  const isMoved = opensAt !== challenge.opensAt;
  if (isMoved && challenge.puzzleCount === null && opensAt < now - DAILY_OPENED_WITHIN_MS) {
    return refuseField("/body/opensAt", message("challenge.opened-too-long-ago"));
  }
  const isClosed = edits.closed ?? challenge.closedAt !== undefined;
  return {
    ...challenge,
    name: edits.name?.trim() ?? challenge.name,
    // The standings of a few would tell each of them who the others are.
    showStandings: edits.showStandings ?? (challenge.showStandings && !edits.playerIds),
    opensAt,
    closesAt,
    closedAt: isClosed ? (challenge.closedAt ?? now) : undefined,
    firstDay: isMoved ? dayIn(timeZone, opensAt) : challenge.firstDay,
  };
}

function parseTime(text: string | null, field: string): number | null | Refusal {
  if (text === null) return null;
  const time = Date.parse(text);
  if (time >= 0 && time < LAST_TIME) return time;
  return refuseField(`/body/${field}`, message("challenge.not-a-time", { field }));
}
