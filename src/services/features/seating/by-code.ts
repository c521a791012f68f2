import { nameKeyOf } from "../../../domain/letters/names";
import type { Match } from "../../../domain/match/match";
import { sceneOf } from "../../../domain/match/scene";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { findMatch } from "../../../storage/games/read";
import { insertPlayer } from "../../../storage/queries/players";
import {
  MEMBERS_TOKEN_NEEDED,
  NOT_A_MEMBER,
  refuseJoiningOutside,
  refuseNonMember,
  UNKNOWN_TOKEN,
} from "../../core/access";
import { batchOf } from "../../games/commit";
import { seatPlayer } from "../../games/decide";
import { namesIn } from "../../games/present";
import { codeLeadsTo, type Joiner, WRONG_JOIN_CODE } from "./join-codes";
import type { Parlor, Player } from "../../core/parlor";
import { NAME_TAKEN, refuseOwnName } from "../players/names";
import { mintToken, newPlayer } from "../players/players";
import { hashSignInCode, newSignInCode } from "../../core/codes";
import { findOutcome, type Keyed } from "../../core/receipts";
import { write } from "../../core/write";

/** What a receipt keeps of joining a game. `secrets` are those of a player whom it made. */
interface Seated {
  readonly game: string;
  readonly gameId: string;
  readonly playerId: string;
  readonly secrets?: Pick<Joiner, "token" | "signInCode">;
}

export interface JoinedGame {
  readonly game: string;
  readonly id: string;
  readonly player: Joiner | null;
}

/** A player with a token, or the name for a new one. */
export type Guest = Player | string;

function joined({ game, gameId, playerId, secrets }: Seated, guest: Guest): JoinedGame {
  const isNew = secrets && typeof guest === "string";
  return {
    game,
    id: gameId,
    player: isNew ? { id: playerId, name: guest.trim(), ...secrets } : null,
  };
}

export async function joinGame(
  parlor: Parlor,
  id: string,
  guest: Guest,
  keyed: Keyed | null,
): Promise<JoinedGame | Refusal> {
  const found = await findMatch(parlor.db, id);
  const denial = found ? await refuseGuest(parlor, found, guest) : WRONG_JOIN_CODE;
  if (denial) return denial;

  const seated = await parlor.queue(id, () =>
    write<Seated>(parlor, keyed, async () => {
      const match = await findMatch(parlor.db, id);
      const { statements, ...player } = playerFor(parlor, guest);
      if (!codeLeadsTo(match, player.playerId)) return WRONG_JOIN_CODE;
      const outcome = { game: match.game, gameId: id, ...player };
      if (match.status === "active") return { statements: [], outcome };
      const badName = typeof guest === "string" && (await refuseName(parlor, match, guest));
      if (badName) return badName;
      const ruling = await seatPlayer(parlor, match, player.playerId);
      if (isRefusal(ruling)) return ruling;
      return {
        ...(await batchOf(parlor, ruling.updates, statements)),
        outcome,
        refusals: { player: UNKNOWN_TOKEN, membership: NOT_A_MEMBER },
      };
    }),
  );
  return isRefusal(seated) ? seated : joined(seated, guest);
}

/** The last guest's joining closes the game to newcomers, and their retry must still get their token. */
export async function findEarlierJoin(
  parlor: Parlor,
  guest: Guest,
  keyed: Keyed | null,
): Promise<JoinedGame | Refusal | null> {
  const earlier = await findOutcome<Partial<Seated>>(parlor, keyed);
  if (!earlier || isRefusal(earlier) || earlier.gameId === undefined) return null;
  return joinGame(parlor, earlier.gameId, guest, keyed);
}

async function refuseGuest(parlor: Parlor, { groupId }: Match, guest: Guest) {
  if (typeof guest === "string") return groupId === null ? null : MEMBERS_TOKEN_NEEDED;
  const outside = groupId === null ? null : await refuseNonMember(parlor, guest, groupId);
  return outside ?? refuseJoiningOutside(guest, groupId);
}

async function refuseName(parlor: Parlor, match: Match, name: string): Promise<Refusal | null> {
  const { seats } = sceneOf(match, await namesIn(parlor, match, null));
  const isTaken = seats.some((seat) => seat.name && nameKeyOf(seat.name) === nameKeyOf(name));
  return refuseOwnName(name) ?? (isTaken ? NAME_TAKEN : null);
}

function playerFor(
  parlor: Parlor,
  guest: Guest,
): Pick<Seated, "playerId" | "secrets"> & { statements: Statement[] } {
  if (typeof guest !== "string") return { playerId: guest.id, statements: [] };
  const player = newPlayer(parlor, guest, null);
  const signInCode = newSignInCode();
  const { token, statement } = mintToken(parlor, player.id);
  return {
    playerId: player.id,
    secrets: { token, signInCode },
    statements: [insertPlayer(player, hashSignInCode(signInCode)), statement],
  };
}
