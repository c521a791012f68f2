import type { Entry } from "../../domain/entries/entry";
import { message } from "../../domain/message";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { asListOwner } from "../../services/core/access";
import { digest } from "../../services/core/ids";
import { changeList } from "../../services/features/lists/change";
import {
  deleteList,
  listEntries,
  listListsOf,
  showList,
} from "../../services/features/lists/lists";
import {
  createList,
  previewList,
  replaceList,
  type Upload,
} from "../../services/features/lists/upload";
import type { Say } from "../../wording/say";
import type { ImportedList } from "../../words/import";
import { type Call, created, type Handlers, noContent, ok, playerOf, urlOf } from "../handler";
import { spending } from "../limits/allowance";
import { addressOf } from "../limits/rate-limits";
import { keyedOf } from "../request/keyed";
import { sentFileOf } from "../request/upload";
import { pageOrCsv } from "../response/csv";
import type { Table } from "../response/layout";
import { doubtsInWords } from "../response/problems";
import { forListOwners } from "./access";

const ENTRIES: Table<Entry> = {
  name: "entries",
  whenEmpty: message("empty.entries"),
  columns: [
    [message("column.answer"), ({ answer }) => answer],
    [message("column.category"), ({ category }) => category ?? ""],
    [message("column.clue"), ({ clue }) => clue ?? ""],
  ],
};

function uploadOf(call: Omit<Call<"createWordList">, "params">): Upload {
  return { ...call.query, defaultName: call.say("list.default-name"), ...sentFileOf(call) };
}

type Findings = Pick<ImportedList, "skipped" | "warnings" | "doubts">;

function reportInWords<Report extends Findings>(report: Report | Refusal, say: Say) {
  if (isRefusal(report)) return report;
  const { skipped, warnings, doubts, ...facts } = report;
  return {
    ...facts,
    skipped: skipped.map((line) => ({ ...line, reason: say(line.reason) })),
    warnings: warnings.map((warning) => say(warning)),
    doubts: doubtsInWords(doubts, say),
  };
}

export const wordListHandlers: Handlers<
  | "createWordList"
  | "previewWordList"
  | "getWordList"
  | "replaceWordList"
  | "updateWordList"
  | "deleteWordList"
  | "listWordListEntries"
  | "listMyWordLists"
> = {
  async createWordList(call) {
    const { site } = call;
    const upload = uploadOf(call);
    // A retry is the same request, whatever language it asks for.
    const { bytes, signal, defaultName, ...settings } = upload;
    const keyed = keyedOf(call, [settings, digest(bytes)]);
    const report = await createList(site.parlor, playerOf(call), upload, keyed);
    return created(reportInWords(report, call.say), undefined, ({ id }) =>
      urlOf(site, `/word-lists/${id}`),
    );
  },

  async previewWordList(call) {
    const { sampleSize, ...query } = call.query;
    const report = await previewList(playerOf(call), uploadOf({ ...call, query }), sampleSize);
    return ok(reportInWords(report, call.say));
  },

  getWordList: async ({ site, params }) => ok(await showList(site.parlor, params.id)),

  replaceWordList: forListOwners(async (call, list) =>
    ok(reportInWords(await replaceList(call.site.parlor, list, uploadOf(call)), call.say)),
  ),

  updateWordList: forListOwners(async ({ site, request, body }, list) => {
    // A new language stores the entries again, as an upload does.
    const uploads = body.language === undefined || body.language === list.language ? 0 : 1;
    const change = () => changeList(site.parlor, list, body);
    return ok(await spending(site.allowances.uploads, addressOf(request), uploads, change));
  }),

  deleteWordList: forListOwners(async ({ site }, list) =>
    noContent(await deleteList(site.parlor, list)),
  ),

  listWordListEntries: (call) =>
    pageOrCsv(call, ENTRIES, async (page) => {
      // Read again for each page, since its entries may be replaced between two.
      const list = await asListOwner(call.site.parlor, playerOf(call), call.params.id);
      return isRefusal(list) ? list : listEntries(call.site.parlor, list, page);
    }),

  listMyWordLists: async (call) =>
    ok(await listListsOf(call.site.parlor, playerOf(call), call.query)),
};
