import { type Message, message } from "../../domain/message";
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
  getStandings,
  headingsOf,
  listResults,
  type ResultRow,
  type Span,
  spanOf,
  wholeSpanOf,
} from "../../services/features/challenges/results";
import { getMember } from "../../services/features/groups/members";
import { type Handlers, noContent, ok, playerOf } from "../handler";
import { pageOrCsv } from "../response/csv";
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

function pointsByPuzzle({ games }: ResultRow): Map<number, number> {
  const ended = games.filter(({ result }) => result !== null);
  return new Map(ended.map(({ puzzle, points }) => [puzzle, points]));
}

/** A puzzle's cell has its points, and is empty until its game has ended. */
function gradebook(
  { from, to }: Span,
  whole: boolean,
  headings: readonly Message[],
): Table<ResultRow> {
  // Searching a row's games for each of its cells would take long with a thousand of them.
  const indexed = new WeakMap<ResultRow, Map<number, number>>();
  const pointsIn = (puzzle: number) => (row: ResultRow) => {
    const points = indexed.get(row) ?? pointsByPuzzle(row);
    indexed.set(row, points);
    return points.get(puzzle) ?? "";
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
      ...headings.map((heading, at) => [heading, pointsIn(from + at)] as const),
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
    const isWhole = format === "csv" && from === undefined;
    const span = isWhole ? wholeSpanOf(parlor, access) : spanOf(parlor, access, from);
    const headings = await headingsOf(parlor, access, span);
    if (isRefusal(headings)) return headings;
    return pageOrCsv(call, gradebook(span, coversAll(parlor, access, span), headings), (page) =>
      listResults(parlor, playerOf(call), access, span, page),
    );
  }),

  resetChallengeResult: forChallengeOwners(async ({ site, params }, owned) => {
    const member = await getMember(site.parlor, owned, params.playerId);
    return isRefusal(member)
      ? member
      : noContent(await forgetResults(site.parlor, owned, member.playerId));
  }),
};
