import { nameKeyOf } from "../../../domain/letters/names";
import type { Match } from "../../../domain/match/match";
import { sceneOf } from "../../../domain/match/scene";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { findMatch } from "../../../storage/games/read";
import { insertPlayer, markGuest } from "../../../storage/players/players";
import { MEMBERS_TOKEN_NEEDED } from "../../core/access";
import { decideJoin } from "../../games/decide";
import { namesIn } from "../../games/present";
import { batchOf } from "../../games/store";
import { codeLeadsTo } from "./join-codes";
import type { Parlor, Player } from "../../core/parlor";
import { NAME_TAKEN, refuseOwnName } from "../players/names";
import { type Joiner, mintToken, newPlayer } from "../players/players";
import {
  type Code,
  hashOfCodeFor,
  hashSignInCode,
  newSignInCode,
  WRONG_JOIN_CODE,
} from "../../core/codes";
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
  { id, hash }: Code,
  guest: Guest,
  keyed: Keyed | null,
): Promise<JoinedGame | Refusal> {
  const seated = await parlor.queue(id, () =>
    write<Seated>(parlor, keyed, async (waitTurn) => {
      const match = await findMatch(parlor.db, id);
      const { player, secrets, alongside } = playerFor(parlor, guest);
      if (!codeLeadsTo(match, player.id)) return WRONG_JOIN_CODE;
      // The host may have removed this guest, and so replaced the code, since it was looked up.
      const isCurrent = match.invite && hashOfCodeFor(match.invite, parlor.secret) === hash;
      if (!isCurrent) return WRONG_JOIN_CODE;
      const outcome = { game: match.game, gameId: id, playerId: player.id, secrets };
      if (match.status === "active") return { statements: [], outcome };

      const refusal = typeof guest === "string" && (await refuseNewcomer(parlor, match, guest));
      const decision = refusal || (await decideJoin(parlor, match, player));
      if (isRefusal(decision)) return decision;
      return { ...(await batchOf(parlor, { ...decision, alongside }, waitTurn)).batch, outcome };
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
  const earlier = await findOutcome<Seated | { gameId?: undefined }>(parlor, keyed);
  if (!earlier || isRefusal(earlier) || earlier.gameId === undefined) return null;
  return joined(earlier, guest);
}

async function refuseNewcomer(parlor: Parlor, match: Match, name: string): Promise<Refusal | null> {
  if (match.groupId !== null) return MEMBERS_TOKEN_NEEDED;
  const { seats } = sceneOf(match, await namesIn(parlor, match, null));
  const isTaken = seats.some((seat) => seat.name && nameKeyOf(seat.name) === nameKeyOf(name));
  return refuseOwnName(name) ?? (isTaken ? NAME_TAKEN : null);
}

/** For a name, this is a new player, with the statements that store them. */
function playerFor(parlor: Parlor, guest: Guest) {
  if (typeof guest !== "string") return { player: guest };
  const player = newPlayer(parlor, guest, null);
  const signInCode = newSignInCode();
  const { token, statement } = mintToken(parlor, player.id);
  return {
    player,
    secrets: { token, signInCode },
    alongside: [insertPlayer(player, hashSignInCode(signInCode)), markGuest(player.id), statement],
  };
}
