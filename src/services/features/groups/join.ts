import { itemAt } from "../../../domain/random";
import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import { lockGroup } from "../../../storage/groups/groups";
import { codeStillLeads } from "../../../storage/join-codes";
import { findMember, hasNobodyNamed } from "../../../storage/groups/members";
import { findPlayer } from "../../../storage/players/players";
import { refuseJoiningOutside, UNKNOWN_TOKEN } from "../../core/access";
import { type Code, WRONG_JOIN_CODE } from "../../core/codes";
import type { Parlor, Player } from "../../core/parlor";
import { NAME_TAKEN, refuseOwnName } from "../players/names";
import { type Joiner, mintToken } from "../players/players";
import { findOutcome, type Keyed } from "../../core/receipts";
import { write } from "../../core/write";
import { admitting, enrolling } from "./admission";
import { noteChange, settleChangesOf } from "./departures";
import { OVER_A_LIMIT } from "./limits";

const REFUSALS = {
  ...OVER_A_LIMIT,
  group: WRONG_JOIN_CODE,
  credential: WRONG_JOIN_CODE,
  player: UNKNOWN_TOKEN,
  name: NAME_TAKEN,
};

const REMOVED_SINCE = refuse("not-found", message("join.member-removed"));

const whileOpen = ({ id, hash }: Code) => [lockGroup(id), codeStillLeads(hash)];

export async function joinGroup(
  parlor: Parlor,
  code: Code,
  caller: Player,
  keyed: Keyed | null,
): Promise<Refusal | null> {
  const joined =
    refuseJoiningOutside(caller, code.id) ??
    (await write(parlor, keyed, async () => {
      // A managed member who has just been removed is on the way out, and must not come back.
      const isIn = caller.managedBy !== null || (await findMember(parlor.db, code.id, caller.id));
      if (isIn) return { statements: [], outcome: {} };
      const admission = await admitting(parlor, code.id, caller.id, "member");
      if (isRefusal(admission)) return admission;
      const { statements } = noteChange(parlor, code.id, caller.id);
      return {
        statements: [...whileOpen(code), ...admission, ...statements],
        outcome: {},
        refusals: REFUSALS,
      };
    }));
  if (isRefusal(joined)) return joined;
  // Whoever has been here before gets their results back.
  await settleChangesOf(parlor, caller.id);
  return null;
}

/** What a receipt keeps of joining with a name. */
interface Enrolled {
  readonly id: string;
  readonly secrets: Pick<Joiner, "token" | "signInCode">;
}

export interface JoinedByName {
  readonly groupId: string;
  readonly player: Joiner;
}

/** Makes a managed member, and signs them in. */
export async function joinGroupByName(
  parlor: Parlor,
  code: Code,
  name: string,
  keyed: Keyed | null,
): Promise<JoinedByName | Refusal> {
  const made = await write<Enrolled>(parlor, keyed, () => {
    const refusal = refuseOwnName(name);
    if (refusal) return refusal;
    const { statements, cards } = enrolling(parlor, code.id, [{ name }]);
    const { playerId, signInCode } = itemAt(cards, 0);
    const { token, statement } = mintToken(parlor, playerId);
    return {
      statements: [...whileOpen(code), hasNobodyNamed(code.id, name), ...statements, statement],
      outcome: { id: playerId, secrets: { token, signInCode } },
      refusals: REFUSALS,
    };
  });
  return isRefusal(made) ? made : joinedAs(parlor, made);
}

/** The code may have expired or been replaced since, and a retry must still get its token. */
export async function findEarlierJoinByName(
  parlor: Parlor,
  keyed: Keyed | null,
): Promise<JoinedByName | Refusal | null> {
  const earlier = await findOutcome<Partial<Enrolled>>(parlor, keyed);
  if (!earlier || isRefusal(earlier) || earlier.id === undefined || !earlier.secrets) return null;
  return joinedAs(parlor, { id: earlier.id, secrets: earlier.secrets });
}

async function joinedAs(
  { db }: Parlor,
  { id, secrets }: Enrolled,
): Promise<JoinedByName | Refusal> {
  const player = await findPlayer(db, id);
  if (!player?.managedBy) return REMOVED_SINCE;
  return { groupId: player.managedBy, player: { id, name: player.name, ...secrets } };
}
