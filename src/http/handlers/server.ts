import { setImmediate as nextTurn } from "node:timers/promises";
import { ENGINES, titleOf } from "../../domain/games/registry";
import { ENGLISH, parseLanguage } from "../../domain/letters/language";
import { isRefusal, refuseField } from "../../domain/refusal";
import { checkDatabase } from "../../services/core/outages";
import { BAD_CURSOR, readPage } from "../../services/core/paging";
import { categoriesOf } from "../../services/games/words/sources";
import { wordingOf } from "../../wording/games/registry";
import { isLocale } from "../../wording/locales";
import { wordsIn } from "../../words/built-in";
import { DICTIONARY_LENGTHS } from "../../words/built-in/dictionary";
import { listLanguages, noWordsIn } from "../../words/built-in/languages";
import { type Handler, type Handlers, ok, urlOf } from "../handler";
import { paragraphs } from "../response/layout";
import { plainText } from "../response/send";

const LINKS = {
  docs: "/docs",
  openapi: "/openapi.json",
  games: "/games",
  players: "/players",
  health: "/health",
};

const FOR_A_DAY = { "Cache-Control": "public, max-age=86400" };
const IN_ENGLISH = { "Content-Language": ENGLISH };

const languageIn = (query: { language?: string }) =>
  parseLanguage(query.language ?? ENGLISH, "/query/language");

export const serverHandlers: Handlers<
  "getLinks" | "listLanguages" | "getDictionary" | "getHealth" | "getOpenApiYaml"
> & {
  listGames: Handler<"listGames", unknown>;
  getOpenApiJson: Handler<"getOpenApiJson", unknown>;
} = {
  getLinks({ site, request }) {
    if (request.accepts("json", "html") === "html") {
      return { status: 302, headers: { Location: urlOf(site, LINKS.docs) } };
    }
    const paths = site.frontend ? { play: "/play/", ...LINKS } : LINKS;
    const links = Object.entries(paths).map(([name, path]) => [name, urlOf(site, path)] as const);
    return ok({
      name: "Parlor",
      registration: site.config.registration,
      links: Object.fromEntries(links),
    });
  },

  async listGames({ site, say, query }) {
    const language = languageIn(query);
    if (isRefusal(language)) return language;
    const games = ENGINES.map(async (engine) => ({
      game: engine.name,
      title: say(titleOf(engine.name)),
      rules: say(wordingOf(engine.name).rules),
      categories: await categoriesOf(site.parlor, engine, language),
    }));
    return ok({ games: await Promise.all(games) }, (catalogue) =>
      paragraphs(
        ...catalogue.games.map(({ game, title, rules, categories }) => [
          say("text.catalogue-heading", { title, url: urlOf(site, `/games/${game}`) }),
          rules,
          ...(categories.length > 0 ? [say("text.categories", { categories })] : []),
        ]),
      ),
    );
  },

  async listLanguages({ query: { cursor, limit } }) {
    const all = listLanguages().map((one) => ({ ...one, hasMessages: isLocale(one.language) }));
    const start = all.findIndex(({ language }) => language === cursor) + 1;
    if (cursor !== undefined && start === 0) return BAD_CURSOR;
    const read = (count: number) => Promise.resolve(all.slice(start, start + count));
    return ok(await readPage({ limit: limit ?? all.length }, read, (last) => last.language));
  },

  async getDictionary({ query }) {
    const language = languageIn(query);
    if (isRefusal(language)) return language;
    const words = wordsIn(language);
    if (!words) return refuseField("/query/language", noWordsIn(language));
    let lines = "";
    for (const length of query.length === undefined ? DICTIONARY_LENGTHS : [query.length]) {
      const familiar = Array.from(words.dictionary(length), words.spelling);
      await nextTurn();
      // Each part is in order already, so sorting only merges them.
      lines += `${[...familiar, ...words.rareGuesses(length).values()].sort().join("\n")}\n`;
      await nextTurn();
    }
    const headers = { ...FOR_A_DAY, "Content-Language": words.language };
    return { status: 200, headers, content: plainText(lines) };
  },

  async getHealth({ site }) {
    await checkDatabase(site.parlor);
    return ok({ status: "ok" } as const);
  },

  getOpenApiJson: ({ site }) => ({ ...ok(site.contract.document), headers: IN_ENGLISH }),

  getOpenApiYaml: ({ site }) => ({
    status: 200,
    headers: IN_ENGLISH,
    content: { type: "application/yaml; charset=utf-8", body: site.contract.yaml },
  }),
};
