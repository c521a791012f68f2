import { message } from "../../domain/message";
import { titleOf } from "../../domain/games/registry";
import { getRatings, type RatedPlayer } from "../../services/features/ratings/board";
import { getLeaderboard, type Ranking } from "../../services/features/scores/leaderboards";
import {
  getScoreboard,
  type GamesPlayed,
  type Scoreboard,
} from "../../services/features/scores/scoreboards";
import type { Say } from "../../wording/say";
import { type Handlers, ok } from "../handler";
import { pageOrCsv } from "../response/csv";
import { grid, paragraphs, type Table } from "../response/layout";

const TALLY: Table<GamesPlayed>["columns"] = [
  [message("column.played"), ({ played }) => played],
  [message("column.won"), ({ won }) => won],
  [message("column.lost"), ({ lost }) => lost],
  [message("column.drawn"), ({ drawn }) => drawn],
];

const LEADERBOARD: Table<Ranking> = {
  name: "leaderboard",
  whenEmpty: message("empty.leaderboard"),
  columns: [
    [message("column.rank"), ({ rank }) => rank],
    [message("column.name"), ({ name }) => name],
    [message("column.points"), ({ points }) => points],
    ...TALLY,
  ],
};

const RATINGS: Table<RatedPlayer> = {
  name: "ratings",
  whenEmpty: message("empty.ratings"),
  columns: [
    [message("column.rank"), ({ rank }) => rank],
    [message("column.name"), ({ name }) => name],
    [message("column.rating"), ({ rating }) => rating],
    [message("column.deviation"), ({ deviation }) => deviation],
    [message("column.played"), ({ played }) => played],
  ],
};

function scoreboardText({ total, games }: Scoreboard, say: Say): string {
  const tally = (played: GamesPlayed) => TALLY.map(([, cell]) => cell(played));
  const rows = Object.entries(games).map(([name, score]) => {
    const { points, currentStreak, bestStreak } = score;
    return [titleOf(name), ...tally(score), points, currentStreak, bestStreak];
  });
  const headings = [
    message("column.game"),
    ...TALLY.map(([heading]) => heading),
    message("column.points"),
    message("column.streak"),
    message("column.best-streak"),
  ];
  return paragraphs(grid(say, headings, [...rows, [message("cell.total"), ...tally(total)]]));
}

export const scoreHandlers: Handlers<"getScoreboard" | "getLeaderboard" | "getRatings"> = {
  getScoreboard: async ({ site, caller, say, params }) =>
    ok(await getScoreboard(site.parlor, caller, params.id), (board) => scoreboardText(board, say)),

  getLeaderboard(call) {
    const { site, caller, params, query } = call;
    return pageOrCsv(call, LEADERBOARD, (page) =>
      getLeaderboard(site.parlor, caller, params.game, { ...query, ...page }),
    );
  },

  getRatings(call) {
    const { site, caller, params, query } = call;
    return pageOrCsv(call, RATINGS, (page) =>
      getRatings(site.parlor, caller, params.game, { ...query, ...page }),
    );
  },
};
