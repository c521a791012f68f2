import { ENGINES, titleOf } from "../../domain/games/registry";
import { type Message, message } from "../../domain/message";
import type { ApiDocument } from "../contract/document";

// What to tell someone whose path or method fits no call.

const GAMES = ENGINES.map(({ name }) => name);

function actionsOf({ paths }: ApiDocument, game: string): string[] {
  const prefix = `/games/${game}/{id}/`;
  return Object.entries(paths)
    .filter(([path, { post }]) => post && path.startsWith(prefix))
    .map(([path]) => path.slice(prefix.length));
}

function wayToMove(document: ApiDocument, game: string): Message {
  const actions = actionsOf(document, game);
  return message("http.way-to-move", { title: titleOf(game), game, actions });
}

export function aboutUnknownPath(document: ApiDocument, path: string): Message {
  const [, section, game = ""] = path.split("/");
  if (section !== "games") return message("http.unknown-path");
  return GAMES.includes(game)
    ? message("http.unknown-path-in-game", { advice: wayToMove(document, game) })
    : message("http.unknown-game", { games: GAMES });
}

/** `path` is as the document has it, and `allow` lists its methods. */
export function aboutWrongMethod(
  document: ApiDocument,
  wrong: { readonly path: string; readonly allow: string; readonly method: string },
): Message {
  const { path, allow, method } = wrong;
  const sentences = [message("request.method-not-allowed", wrong)];
  const game = GAMES.find((name) => path === `/games/${name}/{id}`);
  if (method === "GET" && allow === "POST") sentences.push(message("http.way-to-post"));
  if (method === "POST" && game) sentences.push(wayToMove(document, game));
  if (method === "POST" && path === "/games") {
    sentences.push(message("http.way-to-start", { games: GAMES }));
  }
  return message("common.sentences", { sentences });
}
