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
  whenEmpty: "There is no puzzle to show yet.",
  columns: [
    ["Puzzle", ({ puzzle }) => puzzle],
    ["Date", ({ date }) => date ?? ""],
    ["Answer", ({ answer }) => answer],
    ["Played", ({ played }) => played],
    ["Won", ({ won }) => won],
    [
      "Won by misses",
      ({ wonByMisses }) =>
        wonByMisses
          .flatMap((wins, misses) => (wins > 0 ? `${wins} with ${misses}` : []))
          .join(", "),
    ],
    ["Category", ({ category }) => category ?? ""],
    ["Clue", ({ clue }) => clue ?? ""],
  ],
};

const STANDINGS: Table<ChallengeStanding> = {
  name: "standings",
  whenEmpty: "Nobody has finished a puzzle yet.",
  columns: [
    ["Rank", ({ rank }) => rank],
    ["Name", ({ name }) => name],
    ["Points", ({ points }) => points],
    ["Played", ({ played }) => played],
    ["Won", ({ won }) => won],
    ["Streak", ({ currentStreak }) => currentStreak],
    ["Best streak", ({ bestStreak }) => bestStreak],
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
  headings: readonly string[],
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
    caption: whole ? undefined : `These are puzzles ${from} to ${to}. For others, send from=N.`,
    whenEmpty: "The group has no members to show.",
    columns: [
      ["Name", ({ name }) => name],
      ["External id", ({ externalId }) => externalId ?? ""],
      ["Played", ({ played }) => played],
      ["Won", ({ won }) => won],
      ["Points", ({ points }) => points],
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

  setChallengePuzzle: forChallengeOwners(async ({ site, params, body }, owned) => {
    const puzzle = await setPuzzle(site.parlor, owned, params.puzzle, body);
    if (isRefusal(puzzle)) return puzzle;
    return ok(showPuzzle(owned.challenge, puzzle), (shown) =>
      tableText(PUZZLES, { items: [shown] }),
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
