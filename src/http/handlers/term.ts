import { message } from "../../domain/message";
import { isRefusal } from "../../domain/refusal";
import type { GroupWord, Word } from "../../domain/term/words";
import { aboutMemberOrAll } from "../../services/core/access";
import {
  type GradebookRow,
  type GradedChallenge,
  openGradebook,
} from "../../services/features/gradebook/gradebook";
import { startPractice } from "../../services/features/practice/start";
import {
  listWordsOfGroup,
  listWordsOfMember,
  type MemberWord,
} from "../../services/features/words/list";
import { type Answer, type Handler, playerOf } from "../handler";
import { keyedOf } from "../request/keyed";
import { pageOrCsv } from "../response/csv";
import { sendWorkbook } from "../response/downloads";
import { type Table, timeCell } from "../response/layout";
import { forMembers } from "./access";
import { gameReply } from "./game-replies";

/** A challenge's cell has the percent, and is empty where it wasn't set for that member. */
function gradebookTable(challenges: readonly GradedChallenge[]): Table<GradebookRow> {
  // Searching a row's marks for each of its cells would take long with a thousand of them.
  const indexed = new WeakMap<GradebookRow, Map<string, number>>();
  const percentIn = (id: string) => (row: GradebookRow) => {
    const percents =
      indexed.get(row) ?? new Map(row.marks.map((mark) => [mark.challengeId, mark.percent]));
    indexed.set(row, percents);
    return percents.get(id) ?? "";
  };
  return {
    name: "gradebook",
    whenEmpty: message("empty.gradebook"),
    columns: [
      [message("column.player-id"), ({ playerId }) => playerId],
      [message("column.external-id"), ({ externalId }) => externalId ?? ""],
      [message("column.name"), ({ name }) => name],
      ...challenges.map(
        ({ id, name }) => [message("common.as-stored", { text: name }), percentIn(id)] as const,
      ),
    ],
  };
}

const WORD_COLUMNS: Table<Word>["columns"] = [
  [message("column.answer"), ({ answer }) => answer],
  [message("column.clue"), ({ clue }) => clue ?? ""],
  [message("column.language"), ({ language }) => language],
];

const MEMBER_WORDS: Table<MemberWord> = {
  name: "words",
  whenEmpty: message("empty.words"),
  columns: [
    ...WORD_COLUMNS,
    [message("column.status"), ({ status }) => message("cell.status", { status })],
    [message("column.played"), ({ played }) => played],
    [message("column.won"), ({ won }) => won],
    [message("column.last-played"), ({ lastPlayedAt }) => timeCell(lastPlayedAt)],
  ],
};

const GROUP_WORDS: Table<GroupWord> = {
  name: "words",
  whenEmpty: message("empty.words"),
  columns: [
    ...WORD_COLUMNS,
    [message("column.weak"), ({ weak }) => weak],
    [message("column.learning"), ({ learning }) => learning],
    [message("column.known"), ({ known }) => known],
  ],
};

// A game here is of whichever kind it is, so no one schema types these replies.
export const termHandlers: {
  readonly [Id in "getGradebook" | "listGroupWords" | "startPractice"]: Handler<Id, unknown>;
} = {
  getGradebook: forMembers(async (call, membership) => {
    const { playerId, since, until, format } = call.query;
    const access = aboutMemberOrAll(membership, playerId);
    if (isRefusal(access)) return access;
    const request = { since, until, isDownload: format === "csv" || format === "xlsx" };
    const gradebook = await openGradebook(call.site.parlor, playerOf(call), access, request);
    if (isRefusal(gradebook)) return gradebook;

    const { challenges, readRows } = gradebook;
    const table = gradebookTable(challenges);
    if (format === "xlsx") {
      const sheets = [[message("sheet.gradebook"), table]] as const;
      return sendWorkbook(call, { name: table.name, fixedColumns: 3, sheets }, readRows);
    }
    return pageOrCsv(call, table, async (asked) => {
      const page = await readRows(asked);
      return isRefusal(page) ? page : { challenges, ...page };
    });
  }),

  listGroupWords: forMembers(async (call, membership): Promise<Answer<unknown>> => {
    const [{ parlor }, { playerId, status }] = [call.site, call.query];
    const access = aboutMemberOrAll(membership, playerId);
    if (isRefusal(access)) return access;
    return "subjectId" in access
      ? pageOrCsv(call, MEMBER_WORDS, (page) =>
          listWordsOfMember(parlor, access, { ...page, status }),
        )
      : pageOrCsv(call, GROUP_WORDS, (page) =>
          listWordsOfGroup(parlor, access, { ...page, status }),
        );
  }),

  startPractice: forMembers(async (call, membership) => {
    const { game = "hangman" } = call.body;
    const { parlor } = call.site;
    return gameReply(
      call,
      await startPractice(parlor, playerOf(call), membership, game, keyedOf(call)),
    );
  }),
};
