import { needsToken } from "../../../src/http/contract/document";

const REMEMBERED = 8;

/** What the replies have shown to exist, so that requests get past the 401s and the 404s. */
export function createWorld(dice) {
  const things = {};
  const all = (kind) => (things[kind] ??= []);
  const some = (items) => (items.length > 0 ? dice.pick(items) : undefined);
  const preferring = (items, suits) =>
    (dice.percent(90) && some(items.filter(suits))) || some(items);
  const cursors = {};
  const codes = {};

  function remember(kind, thing) {
    const known = all(kind).find(({ id }) => id === thing.id);
    if (known)
      Object.assign(known, thing, { tokens: [...new Set([...known.tokens, ...thing.tokens])] });
    else things[kind] = [...all(kind), thing].slice(-REMEMBERED);
  }

  /** The id, the token and the field values with which a call is likely to succeed. */
  function castFor({ path, security }) {
    const [, section, game, , action] = path.split("/");
    const player = some(all("players"));
    const list = some(all("word-lists"));
    const group = some(all("groups"));
    const token = needsToken({ security }) || dice.percent(60) ? player?.token : undefined;
    const known = {
      wordListId: list?.id,
      playerId: some(all("players"))?.id,
      cursor: cursors[path],
      groupId: group?.id,
      ...codes,
    };
    // Whatever a POST to this section made is asked for by its maker.
    const made = game === "{id}" && section !== "players" && some(all(section));
    if (made) {
      const playerId = some(
        all("groups").find(({ id }) => id === (made.groupId ?? made.id))?.memberIds ?? [],
      );
      return { id: made.id, token: made.tokens[0], known: { ...known, playerId } };
    }
    if (path === "/me/tokens/{id}")
      return { id: dice.percent(30) ? "current" : player?.id, token, known };
    if (section !== "games") return { id: player?.id, token, known };
    if (!path.includes("{id}"))
      return { token: dice.percent(20) ? group?.tokens[0] : token, known };

    const match = preferring(all(game), ({ actions }) => actions.includes(action));
    const hint = match?.events.find((event) => event.type === "hint" && event.action === action);
    const mover = all("players").find(({ id }) => id === match?.seats[match.turn]?.playerId);
    return {
      id: match?.id,
      token:
        action === "join" || dice.percent(5) ? token : (mover?.token ?? some(match?.tokens ?? [])),
      known: { invite: match?.invite, answer: match?.secret },
      body: hint?.body,
    };
  }

  function learn({ path, method }, { id, token, body: sent }, reply) {
    const section = path.split("/")[1];
    if (method === "delete" && /^\/[\w-]+(\/\{id\})?$/.test(path) && dice.percent(80)) {
      const [kind, isGone] =
        section === "me"
          ? ["players", (one) => one.token === token]
          : [section, (one) => one.id === id];
      things[kind] = all(kind).filter((one) => !isGone(one));
    }
    if (reply?.nextCursor) cursors[path] = reply.nextCursor;
    for (const code of ["joinCode", "signInCode"]) if (reply?.[code]) codes[code] = reply[code];
    const group = path.endsWith("/members") && all("groups").find((one) => one.id === id);
    if (group && reply?.items) group.memberIds = reply.items.map(({ playerId }) => playerId);
    if (path === "/tokens") remember("players", { ...reply, tokens: [] });
    if (method !== "post" || !reply?.id || reply.kind) return;
    const secret = reply.version === 1 && sent?.answer ? { secret: sent.answer } : {};
    const kind = reply.pace ? "challenges" : (reply.game ?? section);
    remember(kind, { ...reply, ...secret, tokens: token ? [token] : [] });
  }

  return { castFor, learn };
}
