import type { Lingo } from "../../api/types";
import { nameOf } from "../../game-screen/seating";
import { say } from "../../wording";

/** Announces the chance of a steal, and then its success. */
export function stealIn(game: Lingo): string | undefined {
  if (!game.state.steal || game.status !== "active" || game.turn === null) return undefined;
  const name = nameOf(game, game.turn);
  return game.state.answer ? say("lingo.stolen", { name }) : say("lingo.may-steal", { name });
}
