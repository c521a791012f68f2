import { DAY_MS, HOUR_MS } from "../../../domain/calendar";
import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuseField } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { type Group, setJoinSeed, stillHasJoinSeed } from "../../../storage/groups/groups";
import { deleteJoinCode, insertJoinCode } from "../../../storage/join-codes";
import { NO_LONGER_OWNING, type Ownership, whileOwning } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { hashOfCodeFor, joinCodeFrom } from "../../core/codes";
import { newInvite } from "../../core/ids";
import type { Keyed } from "../../core/receipts";
import { change, write } from "../../core/write";

// Whoever joins a group learns its members' names, so its code is open only for a while.

const USUAL_LIFE_MS = HOUR_MS;
const LONGEST_LIFE_MS = 366 * DAY_MS;

export interface GroupCode {
  readonly joinCode: string;
  readonly joinCodeExpiresAt: string;
}

function showCode({ secret }: Parlor, seed: string, expiresAt: number): GroupCode {
  return {
    joinCode: joinCodeFrom(seed, secret),
    joinCodeExpiresAt: new Date(expiresAt).toISOString(),
  };
}

/** Null when nobody can join. */
export function currentCodeOf(parlor: Parlor, { joinSeed, joinExpiresAt }: Group) {
  const isOpen = joinSeed !== null && joinExpiresAt !== null && joinExpiresAt > parlor.now();
  return isOpen ? showCode(parlor, joinSeed, joinExpiresAt) : null;
}

export function newJoinCode(parlor: Parlor, id: string, expiresAt = parlor.now() + USUAL_LIFE_MS) {
  const seed = newInvite();
  const statements = [
    setJoinSeed(id, seed, expiresAt),
    deleteJoinCode(id),
    insertJoinCode({ kind: "group", id }, hashOfCodeFor(seed, parlor.secret)),
  ];
  return { code: showCode(parlor, seed, expiresAt), statements };
}

/** Gives an open group another code with the same expiry, so that whoever is removed stays out. */
export function changingTheCode(parlor: Parlor, group: Group): Statement[] {
  const code = currentCodeOf(parlor, group);
  const replaced = code && newJoinCode(parlor, group.id, Date.parse(code.joinCodeExpiresAt));
  return [stillHasJoinSeed(group), ...(replaced?.statements ?? [])];
}

function parseExpiry(text: string, now: number): number | Refusal {
  const time = Date.parse(text);
  if (time > now && time <= now + LONGEST_LIFE_MS) return time;
  return refuseField("/body/expiresAt", message("join.bad-expiry"));
}

export async function replaceJoinCode(
  parlor: Parlor,
  ownership: Ownership,
  wanted: { readonly expiresAt?: string },
  keyed: Keyed | null,
): Promise<GroupCode | Refusal> {
  const made = await write(parlor, keyed, () => {
    const expiresAt =
      wanted.expiresAt === undefined ? undefined : parseExpiry(wanted.expiresAt, parlor.now());
    if (isRefusal(expiresAt)) return expiresAt;
    const { code, statements } = newJoinCode(parlor, ownership.group.id, expiresAt);
    return {
      statements: [...whileOwning(ownership), ...statements],
      outcome: { secrets: code },
      refusals: NO_LONGER_OWNING,
    };
  });
  return isRefusal(made) ? made : made.secrets;
}

export function stopJoining(parlor: Parlor, ownership: Ownership): Promise<Refusal | null> {
  const { id } = ownership.group;
  return change(parlor, () => ({
    statements: [...whileOwning(ownership), setJoinSeed(id, null, null), deleteJoinCode(id)],
    refusals: NO_LONGER_OWNING,
  }));
}
