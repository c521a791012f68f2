import { itemAt } from "../../domain/random";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { lockGroup } from "../../storage/groups/groups";
import { codeStillLeads } from "../../storage/queries/join-codes";
import { findMember, readChangesOf } from "../../storage/groups/members";
import { findPlayer } from "../../storage/queries/players";
import { refuseJoiningOutside, UNKNOWN_TOKEN } from "../access";
import { type Code, type Joiner, WRONG_JOIN_CODE } from "../join-codes";
import type { Parlor, Player } from "../parlor";
import { mintToken } from "../players/players";
import type { Keyed } from "../support/receipts";
import { write } from "../support/write";
import { admitting, enrolling } from "./admission";
import { noteChange, settle } from "./departures";
import { OVER_A_LIMIT } from "./limits";

const REFUSALS = {
  ...OVER_A_LIMIT,
  group: WRONG_JOIN_CODE,
  credential: WRONG_JOIN_CODE,
  player: UNKNOWN_TOKEN,
};

const REMOVED_SINCE = refuse("not-found", "The member whom this request made has been removed.");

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
  for (const noted of await readChangesOf(parlor.db, caller.id)) await settle(parlor, noted);
  return null;
}

/** Makes a managed member, and signs them in. */
export async function joinGroupByName(
  parlor: Parlor,
  code: Code,
  name: string,
  keyed: Keyed | null,
): Promise<Joiner | Refusal> {
  const made = await write(parlor, keyed, () => {
    const { statements, cards } = enrolling(parlor, code.id, [{ name }]);
    const { playerId, signInCode } = itemAt(cards, 0);
    const { token, statement } = mintToken(parlor, playerId);
    return {
      statements: [...whileOpen(code), ...statements, statement],
      outcome: { id: playerId, secrets: { token, signInCode } },
      refusals: REFUSALS,
    };
  });
  if (isRefusal(made)) return made;
  const player = await findPlayer(parlor.db, made.id);
  return player ? { id: made.id, name: player.name, ...made.secrets } : REMOVED_SINCE;
}
