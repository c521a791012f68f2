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
  ["Played", ({ played }) => played],
  ["Won", ({ won }) => won],
  ["Lost", ({ lost }) => lost],
  ["Drawn", ({ drawn }) => drawn],
];

const LEADERBOARD: Table<Ranking> = {
  name: "leaderboard",
  whenEmpty: "Nobody has a ranked result yet.",
  columns: [
    ["Rank", ({ rank }) => rank],
    ["Name", ({ name }) => name],
    ["Points", ({ points }) => points],
    ...TALLY,
  ],
};

const RATINGS: Table<RatedPlayer> = {
  name: "ratings",
  whenEmpty: "Nobody has finished a rated game yet.",
  columns: [
    ["Rank", ({ rank }) => rank],
    ["Name", ({ name }) => name],
    ["Rating", ({ rating }) => rating],
    ["Deviation", ({ deviation }) => deviation],
    ["Played", ({ played }) => played],
  ],
};

function scoreboardText({ total, games }: Scoreboard, say: Say): string {
  const tally = (played: GamesPlayed) => TALLY.map(([, cell]) => cell(played));
  const rows = Object.entries(games).map(([name, score]) => {
    const { points, currentStreak, bestStreak } = score;
    return [say(titleOf(name)), ...tally(score), points, currentStreak, bestStreak];
  });
  const headings = [
    "Game",
    ...TALLY.map(([heading]) => heading),
    "Points",
    "Streak",
    "Best streak",
  ];
  return paragraphs(grid(headings, [...rows, ["Total", ...tally(total)]]));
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
