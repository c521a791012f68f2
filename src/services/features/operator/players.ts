import type { Refusal } from "../../../domain/refusal";
import { insertPlayer, lockPlayer } from "../../../storage/players/players";
import { NO_SUCH_PLAYER, type Operator, type OperatorOver } from "../../core/access";
import { hashSignInCode, newSignInCode } from "../../core/codes";
import type { Parlor, Player } from "../../core/parlor";
import { change } from "../../core/write";
import { newPlayer, recoding, renaming } from "../players/players";

// What an owner may do for a managed member, the operator may do for anyone. No name is filtered.

export interface PlayerWithCode extends Pick<Player, "id" | "name"> {
  readonly signInCode: string;
}

const REFUSALS = { player: NO_SUCH_PLAYER };

export async function addPlayer(
  parlor: Parlor,
  operator: Operator,
  name: string,
): Promise<PlayerWithCode | Refusal> {
  const [player, signInCode] = [newPlayer(parlor, name, null), newSignInCode()];
  const statements = [insertPlayer(player, hashSignInCode(signInCode))];
  const refusal = await change(parlor, () => ({ statements }));
  return refusal ?? { id: player.id, name: player.name, signInCode };
}

export async function renameAnyone(
  parlor: Parlor,
  { id }: OperatorOver<Player>,
  name: string,
): Promise<Pick<Player, "id" | "name"> | Refusal> {
  const statements = renaming(id, name);
  const refusal = await change(parlor, () => ({ statements, refusals: REFUSALS }));
  return refusal ?? { id, name: name.trim() };
}

export async function replaceAnyonesCode(
  parlor: Parlor,
  { id, name }: OperatorOver<Player>,
): Promise<PlayerWithCode | Refusal> {
  const signInCode = newSignInCode();
  const statements = [lockPlayer(id), ...recoding(id, signInCode)];
  const refusal = await change(parlor, () => ({ statements, refusals: REFUSALS }));
  return refusal ?? { id, name, signInCode };
}
