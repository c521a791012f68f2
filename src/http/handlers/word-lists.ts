import { setImmediate as nextTurn } from "node:timers/promises";
import { isRefusal } from "../../domain/refusal";
import { createList } from "../../services/words/upload";
import { deleteList, getList, listEntries, listListsOf } from "../../services/words/lists";
import { builtInWords } from "../../words/built-in";
import { type Handlers, ok, playerOf, urlOf } from "../handler";
import { plainText } from "../response/send";

const DICTIONARY_LENGTHS = [4, 5, 6, 7, 8];

export const wordListHandlers: Handlers<
  | "createWordList"
  | "getWordList"
  | "deleteWordList"
  | "listWordListEntries"
  | "listMyWordLists"
  | "getDictionary"
> = {
  async createWordList(call) {
    const { site, query, file: bytes = Buffer.alloc(0) } = call;
    const report = await createList(site.parlor, playerOf(call), { ...query, bytes });
    if (isRefusal(report)) return report;
    return {
      status: 201,
      headers: { Location: urlOf(site, `/word-lists/${report.id}`) },
      json: report,
    };
  },

  getWordList: async ({ site, params }) => ok(await getList(site.parlor, params.id)),

  deleteWordList: async (call) =>
    (await deleteList(call.site.parlor, call.params.id, playerOf(call))) ?? { status: 204 },

  listWordListEntries: async (call) =>
    ok(await listEntries(call.site.parlor, call.params.id, playerOf(call), call.query)),

  listMyWordLists: async (call) =>
    ok(await listListsOf(call.site.parlor, playerOf(call), call.query)),

  async getDictionary({ query }) {
    let words = "";
    for (const length of query.length === undefined ? DICTIONARY_LENGTHS : [query.length]) {
      words += `${[...builtInWords.dictionary(length)].join("\n")}\n`;
      await nextTurn();
    }
    return {
      status: 200,
      headers: { "Cache-Control": "public, max-age=86400" },
      content: plainText(words),
    };
  },
};
