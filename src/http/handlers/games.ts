import type { Engine } from "../../domain/games/engine";
import { isRefusal } from "../../domain/refusal";
import { ENGINES } from "../../domain/games/registry";
import { act } from "../../services/games/act";
import { getGame, getGameToShare, getHistory } from "../../services/games/read";
import { startGame } from "../../services/games/start";
import { eventsInWords, shareText } from "../../wording/games/narration";
import { wordingOf } from "../../wording/games/registry";
import type { Method } from "../contract/document";
import type { AnyHandler, Call } from "../handler";
import { keyedOf } from "../request/keyed";
import { plainText } from "../response/send";
import { gameReply } from "./game-replies";
import { follow, longPoll } from "./live";

const SHARED_ACTIONS = ["hint", "quit", "rematch", "join", "start", "leave", "skip", "cancel"];

// A proxy that compresses a reply weakens its ETag, or adds the coding, as in "1-gzip".
const TAG = /^\s*(?:W\/)?"?(\d+)(?:-(?:gzip|zstd|br|deflate))*"?\s*$/;

/** The versions that an `If-Match` header allows; undefined for any. */
function parseIfMatch(header: string | undefined): number[] | undefined {
  if (header === undefined || header.trim() === "*") return undefined;
  return header.split(",").map((tag) => Number(TAG.exec(tag)?.[1]));
}

// Every game's operations take the same parameters, so Hangman's types stand for them all.
function handlersOf(engine: Engine): Record<string, AnyHandler> {
  const game = engine.name;

  const play = (action: string) => async (call: Call<"joinHangman">) => {
    const {
      site,
      request,
      caller,
      params: { id },
      body,
    } = call;
    const expectedVersions = parseIfMatch(request.headers["if-match"]);
    const idempotencyKey = request.get("Idempotency-Key");
    return gameReply(
      call,
      await act(site.parlor, { game, id, caller, action, body, expectedVersions, idempotencyKey }),
    );
  };

  return {
    "post ": async (call: Call<"startHangman">) => {
      const { site, body, caller } = call;
      return gameReply(call, await startGame(site.parlor, game, body, caller, keyedOf(call)));
    },

    "get /{id}": async (call: Call<"getHangman">) => {
      const {
        site,
        caller,
        params: { id },
        query: { after },
      } = call;
      if (after !== undefined) return longPoll(game, call, after);
      return gameReply(call, await getGame(site.parlor, { game, id, caller }));
    },

    "get /{id}/events": (call: Call<"followHangman">) => follow(game, call),

    "get /{id}/history": async ({
      site,
      caller,
      say,
      params: { id },
    }: Call<"getHangmanHistory">) => {
      const events = await getHistory(site.parlor, { game, id, caller });
      return isRefusal(events)
        ? events
        : { status: 200, json: { events: eventsInWords(events, say) } };
    },

    "get /{id}/share": async ({ site, caller, say, params: { id } }: Call<"shareHangman">) => {
      const shown = await getGameToShare(site.parlor, { game, id, caller });
      if (isRefusal(shown)) return shown;
      const text = shareText(shown, say, shown.part);
      return { status: 200, content: plainText(text) };
    },

    "get /{id}/image.svg": async ({
      site,
      caller,
      say,
      params: { id },
      query,
    }: Call<"drawHangman">) => {
      const shown = await getGame(site.parlor, { game, id, caller });
      if (isRefusal(shown)) return shown;
      const content = {
        type: "image/svg+xml; charset=utf-8",
        body: wordingOf(game).picture(shown.scene, say, query.theme),
      };
      return { status: 200, headers: { ETag: `"${shown.game.version}"` }, content };
    },

    ...Object.fromEntries(
      [...engine.actions, ...SHARED_ACTIONS].map((action) => [
        `post /{id}/${action}`,
        play(action),
      ]),
    ),
  };
}

/** The handler of a path under `/games/{game}`. A registered game needs no code here. */
export function gameHandler(path: string, method: Method): AnyHandler | undefined {
  const [, name, rest = ""] = /^\/games\/([^/]+)(.*)$/.exec(path) ?? [];
  const engine = ENGINES.find((candidate) => candidate.name === name);
  return engine && handlersOf(engine)[`${method} ${rest}`];
}
