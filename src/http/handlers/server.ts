import { ENGINES } from "../../domain/games/registry";
import { checkDatabase } from "../../services/support/health";
import { categoriesOf } from "../../services/words/sources";
import { type Handler, type Handlers, ok, urlOf } from "../handler";

const LINKS = {
  docs: "/docs",
  openapi: "/openapi.json",
  games: "/games",
  players: "/players",
  health: "/health",
};

export const serverHandlers: Handlers<"getLinks" | "getHealth" | "getOpenApiYaml"> & {
  listGames: Handler<"listGames", unknown>;
  getOpenApiJson: Handler<"getOpenApiJson", unknown>;
} = {
  getLinks({ site, request }) {
    if (request.accepts("json", "html") === "html") {
      return { status: 302, headers: { Location: urlOf(site, LINKS.docs) } };
    }
    const links = Object.entries(LINKS).map(([name, path]) => [name, urlOf(site, path)] as const);
    return ok({ name: "Parlor", links: Object.fromEntries(links) });
  },

  async listGames({ site }) {
    const games = ENGINES.map(async (engine) => {
      const { name: game, title, rules } = engine;
      return { game, title, rules, categories: await categoriesOf(site.parlor, engine) };
    });
    return ok({ games: await Promise.all(games) });
  },

  async getHealth({ site }) {
    await checkDatabase(site.parlor);
    return ok({ status: "ok" } as const);
  },

  getOpenApiJson: ({ site }) => ok(site.contract.document),

  getOpenApiYaml: ({ site }) => ({
    status: 200,
    content: { type: "application/yaml; charset=utf-8", body: site.contract.yaml },
  }),
};
