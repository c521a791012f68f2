import { isRefusal, type Refusal } from "../../../domain/refusal";
import { readMembersWith } from "../../../storage/groups/members";
import { NO_LONGER_OWNING, type Ownership, whileOwning } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import type { Keyed } from "../../core/receipts";
import { write } from "../../core/write";
import { enrolling, type Newcomer } from "./admission";
import { OVER_A_LIMIT } from "./limits";
import { type PublicMember, showMember } from "./members";

/** A member as the roster gives them. The code is null for one who was there already. */
export interface Card extends PublicMember {
  readonly signInCode: string | null;
}

/** Adds all of the members or none. An `externalId` that is known, or repeated, gives its member. */
export async function addMembers(
  parlor: Parlor,
  ownership: Ownership,
  roster: readonly Newcomer[],
  keyed: Keyed | null,
): Promise<Card[] | Refusal> {
  const { db } = parlor;
  const groupId = ownership.group.id;

  const made = await write(parlor, keyed, async () => {
    const externalIds = roster.flatMap(({ externalId }) => externalId ?? []);
    const known = await readMembersWith(db, groupId, "externalId", externalIds);
    const playerIds = new Map(known.map(({ externalId, playerId }) => [externalId, playerId]));
    const newcomers = roster.filter(
      ({ externalId }, at) =>
        externalId === undefined ||
        (!playerIds.has(externalId) &&
          roster.findIndex((one) => one.externalId === externalId) === at),
    );
    const { statements, cards } = enrolling(parlor, groupId, newcomers);

    const secrets = roster.map((wanted) => {
      const card = cards[newcomers.indexOf(wanted)];
      if (card && wanted.externalId !== undefined) playerIds.set(wanted.externalId, card.playerId);
      return card ?? { playerId: playerIds.get(wanted.externalId ?? null) ?? "", signInCode: null };
    });
    return {
      // A bot may ask for a known user with every message, which must not lock the group.
      statements: newcomers.length > 0 ? [...whileOwning(ownership), ...statements] : [],
      outcome: { secrets },
      refusals: { ...NO_LONGER_OWNING, ...OVER_A_LIMIT },
    };
  });
  if (isRefusal(made)) return made;

  const ids = made.secrets.map(({ playerId }) => playerId);
  const members = await readMembersWith(db, groupId, "playerId", ids);
  const byId = new Map(members.map((member) => [member.playerId, showMember(member)]));
  // A retry leaves out whoever has been erased since.
  return made.secrets.flatMap(({ playerId, signInCode }) => {
    const member = byId.get(playerId);
    return member ? [{ ...member, signInCode }] : [];
  });
}
