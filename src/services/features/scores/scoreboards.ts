import type { Tally } from "../../../domain/match/match";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { ENGINES } from "../../../domain/games/registry";
import { readTotals } from "../../../storage/scores/totals";
import { visiblePlayer } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";

export interface GamesPlayed extends Tally {
  readonly played: number;
}

export interface GameScore extends GamesPlayed {
  readonly points: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
}

export interface Scoreboard {
  readonly total: GamesPlayed;
  readonly games: Readonly<Record<string, GameScore>>;
}

const NOTHING_YET = { won: 0, lost: 0, drawn: 0, points: 0, currentStreak: 0, bestStreak: 0 };

export function played({ won, lost, drawn }: Tally): GamesPlayed {
  return { played: won + lost + drawn, won, lost, drawn };
}

export async function getScoreboard(
  parlor: Parlor,
  caller: Player | null,
  playerId: string,
): Promise<Scoreboard | Refusal> {
  const player = await visiblePlayer(parlor, caller, playerId);
  if (isRefusal(player)) return player;

  const totals = await readTotals(parlor.db, player.id);
  const sum = (result: keyof Tally) => totals.reduce((count, ofGame) => count + ofGame[result], 0);
  const scoreIn = (name: string): GameScore => {
    const ofGame = totals.find(({ game }) => game === name) ?? NOTHING_YET;
    const { points, currentStreak, bestStreak } = ofGame;
    return { ...played(ofGame), points, currentStreak, bestStreak };
  };
  return {
    total: played({ won: sum("won"), lost: sum("lost"), drawn: sum("drawn") }),
    games: Object.fromEntries(ENGINES.map(({ name }) => [name, scoreIn(name)])),
  };
}
