import { type Message, message, type Text } from "../../domain/message";
import { isRefusal } from "../../domain/refusal";
import { setPuzzle } from "../../services/features/challenges/manage";
import {
  listPuzzles,
  type PublicPuzzle,
  showPuzzle,
} from "../../services/features/challenges/puzzles";
import { forgetResults } from "../../services/features/challenges/record";
import {
  type ChallengeStanding,
  coversAll,
  type GameResult,
  getStandings,
  headingsOf,
  listResults,
  type ResultRow,
  type Span,
  spanOf,
  wholeSpanOf,
} from "../../services/features/challenges/results";
import { getMember } from "../../services/features/groups/members";
import type { PageRequest } from "../../services/core/paging";
import { type Handlers, noContent, ok, playerOf } from "../handler";
import { pageOrCsv } from "../response/csv";
import { sendWorkbook, type Workbook } from "../response/downloads";
import { type Table, tableText } from "../response/layout";
import { forEntrants, forChallengeOwners } from "./access";

const PUZZLES: Table<PublicPuzzle> = {
  name: "puzzles",
  whenEmpty: message("empty.puzzles"),
  columns: [
    [message("column.puzzle"), ({ puzzle }) => puzzle],
    [message("column.date"), ({ date }) => date ?? ""],
    [message("column.answer"), ({ answer }) => answer],
    [message("column.played"), ({ played }) => played],
    [message("column.won"), ({ won }) => won],
    [
      message("column.won-by-misses"),
      ({ wonByMisses }) =>
        message("cell.list", {
          items: wonByMisses.flatMap((wins, misses) =>
            wins > 0 ? message("cell.wins-with-misses", { wins, misses }) : [],
          ),
        }),
    ],
    [message("column.category"), ({ category }) => category ?? ""],
    [message("column.clue"), ({ clue }) => clue ?? ""],
  ],
};

const STANDINGS: Table<ChallengeStanding> = {
  name: "standings",
  whenEmpty: message("empty.standings"),
  columns: [
    [message("column.rank"), ({ rank }) => rank],
    [message("column.name"), ({ name }) => name],
    [message("column.points"), ({ points }) => points],
    [message("column.played"), ({ played }) => played],
    [message("column.won"), ({ won }) => won],
    [message("column.streak"), ({ currentStreak }) => currentStreak],
    [message("column.best-streak"), ({ bestStreak }) => bestStreak],
  ],
};

/** A puzzle's cell is empty until its game has ended. */
function resultsTable(
  { from, to }: Span,
  whole: boolean,
  headings: readonly Message[],
  cellOf: (game: GameResult) => Text,
): Table<ResultRow> {
  // Searching a row's games for each of its cells would take long with a thousand of them.
  const indexed = new WeakMap<ResultRow, Map<number, GameResult>>();
  const cellIn = (puzzle: number) => (row: ResultRow) => {
    const games = indexed.get(row) ?? new Map(row.games.map((game) => [game.puzzle, game]));
    indexed.set(row, games);
    const game = games.get(puzzle);
    return game?.result ? cellOf(game) : "";
  };
  return {
    name: whole ? "gradebook" : `gradebook-${from}-to-${to}`,
    caption: whole ? undefined : message("table.some-puzzles", { from, to }),
    whenEmpty: message("empty.gradebook"),
    columns: [
      [message("column.name"), ({ name }) => name],
      [message("column.external-id"), ({ externalId }) => externalId ?? ""],
      [message("column.played"), ({ played }) => played],
      [message("column.won"), ({ won }) => won],
      [message("column.points"), ({ points }) => points],
      ...headings.map((heading, at) => [heading, cellIn(from + at)] as const),
    ],
  };
}

/** A win that was both late and hinted is shown as late. */
function outcomeOf({ result, late, hints }: GameResult): Message {
  const win = late ? "late" : hints ? "hinted" : "won";
  return message("cell.outcome", { outcome: result === "won" ? win : "lost" });
}

/** Its sheets end with the player's id, which tells two members of one name apart. */
function resultsWorkbook(
  points: Table<ResultRow>,
  outcomes: Table<ResultRow>,
): Workbook<ResultRow> {
  const withIds = (table: Table<ResultRow>): Table<ResultRow> => ({
    ...table,
    columns: [...table.columns, [message("column.player-id"), ({ playerId }) => playerId]],
  });
  return {
    name: points.name,
    fixedColumns: 2,
    sheets: [
      [message("sheet.points"), withIds(points)],
      [message("sheet.outcomes"), withIds(outcomes)],
    ],
  };
}

export const resultHandlers: Handlers<
  | "listChallengePuzzles"
  | "setChallengePuzzle"
  | "getChallengeStandings"
  | "listChallengeResults"
  | "resetChallengeResult"
> = {
  listChallengePuzzles: forEntrants((call, access) =>
    pageOrCsv(call, PUZZLES, (page) =>
      listPuzzles(call.site.parlor, access, { ...call.query, ...page }),
    ),
  ),

  setChallengePuzzle: forChallengeOwners(async ({ site, say, params, body }, owned) => {
    const puzzle = await setPuzzle(site.parlor, owned, params.puzzle, body);
    if (isRefusal(puzzle)) return puzzle;
    return ok(showPuzzle(owned.challenge, puzzle), (shown) =>
      tableText(say, PUZZLES, { items: [shown] }),
    );
  }),

  getChallengeStandings: forEntrants((call, access) =>
    pageOrCsv(call, STANDINGS, (page) =>
      getStandings(call.site.parlor, playerOf(call), access, { ...call.query, ...page }),
    ),
  ),

  listChallengeResults: forEntrants(async (call, access) => {
    const { parlor } = call.site;
    const { from, format } = call.query;
    const isWhole = (format === "csv" || format === "xlsx") && from === undefined;
    const span = isWhole ? wholeSpanOf(parlor, access) : spanOf(parlor, access, from);
    const headings = await headingsOf(parlor, access, span);
    if (isRefusal(headings)) return headings;
    const whole = coversAll(parlor, access, span);
    const points = resultsTable(span, whole, headings, (game) => game.points);
    const read = (page: PageRequest) => listResults(parlor, playerOf(call), access, span, page);
    if (format !== "xlsx") return pageOrCsv(call, points, read);
    const outcomes = resultsTable(span, whole, headings, outcomeOf);
    return sendWorkbook(call, resultsWorkbook(points, outcomes), read);
  }),

  resetChallengeResult: forChallengeOwners(async ({ site, params }, owned) => {
    const member = await getMember(site.parlor, owned, params.playerId);
    return isRefusal(member)
      ? member
      : noContent(await forgetResults(site.parlor, owned, member.playerId));
  }),
};
