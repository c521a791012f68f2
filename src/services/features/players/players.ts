import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { resortMember } from "../../../storage/groups/members";
import { insertPlayer, renamePlayer, setSignInCode } from "../../../storage/players/players";
import { deleteTokensOf, insertToken } from "../../../storage/players/tokens";
import { type IndependentPlayer, refuseRegistering, UNKNOWN_TOKEN } from "../../core/access";
import { hashSignInCode } from "../../core/codes";
import type { Parlor, Player } from "../../core/parlor";
import { digest, newId, newToken } from "../../core/ids";
import type { Keyed } from "../../core/receipts";
import { change, write } from "../../core/write";
import { refuseOwnName } from "./names";

export interface SignedIn {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

/** The player whom joining with a name makes. */
export interface Joiner extends SignedIn {
  readonly signInCode: string;
}

export function newPlayer({ now }: Parlor, name: string, managedBy: string | null): Player {
  const createdAt = now();
  return { id: newId(createdAt), name: name.trim(), createdAt, managedBy };
}

export function mintToken(
  { now }: Parlor,
  playerId: string,
): { token: string; statement: Statement } {
  const [token, createdAt] = [newToken(), now()];
  return {
    token,
    statement: insertToken(playerId, { id: newId(createdAt), createdAt }, digest(token)),
  };
}

export async function createPlayer(
  parlor: Parlor,
  name: string,
  keyed: Keyed | null = null,
): Promise<SignedIn | Refusal> {
  const made = await write(parlor, keyed, () => {
    const refusal = refuseRegistering(parlor) ?? refuseOwnName(name);
    if (refusal) return refusal;
    const player = newPlayer(parlor, name, null);
    const { token, statement } = mintToken(parlor, player.id);
    return {
      statements: [insertPlayer(player), statement],
      outcome: { id: player.id, secrets: { token } },
    };
  });
  return isRefusal(made) ? made : { id: made.id, name: name.trim(), token: made.secrets.token };
}

export function renaming(playerId: string, name: string): Statement[] {
  return [renamePlayer(playerId, name.trim()), ...resortMember(playerId, name.trim())];
}

/** Whoever has the old code, or signed in with it, is out. */
export function recoding(playerId: string, signInCode: string): Statement[] {
  return [setSignInCode(playerId, hashSignInCode(signInCode)), deleteTokensOf(playerId)];
}

export async function renameSelf(
  parlor: Parlor,
  caller: IndependentPlayer,
  name = caller.name,
): Promise<Player | Refusal> {
  const refusal =
    (name === caller.name ? null : refuseOwnName(name)) ??
    (await change(parlor, () => ({
      statements: renaming(caller.id, name),
      refusals: { player: UNKNOWN_TOKEN },
    })));
  return refusal ?? { ...caller, name: name.trim() };
}
