import { needsToken } from "../../../src/http/contract/document";

const REMEMBERED = 8;

const [INVITED, LOCAL] = [{ kind: "invited" }, { kind: "local", name: "Red" }];
const own = ({ id }) => ({ kind: "player", playerId: id });
const FOR_TWO = [
  (host) => ({ seats: [own(host), INVITED] }),
  () => ({ seats: [LOCAL, INVITED] }),
  () => ({ opponents: ["anyone"] }),
];
/** Seatings that chance would seldom get right. */
const TABLES = {
  "tic-tac-toe": FOR_TWO,
  "wheel-of-fortune": [
    ...FOR_TWO,
    (host) => ({ seats: [INVITED, own(host), LOCAL], turnSeconds: 5, onTimeout: "pass" }),
    () => ({ seats: [INVITED, INVITED] }),
    () => ({ seats: [{ kind: "computer" }, INVITED, LOCAL], puzzles: [{ answer: "Go on" }] }),
  ],
};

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
    const tables = TABLES[game];
    if (!path.includes("{id}") && tables && player && dice.percent(50))
      return { token: player.token, known, body: dice.pick(tables)(player) };
    if (!path.includes("{id}"))
      return { token: dice.percent(20) ? group?.tokens[0] : token, known };

    const isOffered = ({ actions }) => actions.includes(action);
    // A hosted game is taken through joining, ending and a guest's rematch, to where its host can start.
    const hosted = all(game).filter((one) => one.hostId && isOffered(one));
    const party =
      dice.percent(70) && some(hosted.filter((one) => action !== "quit" || one.turn !== null));
    const match = party || preferring(all(game), isOffered);
    const byHost = action === "start" || action === "leave";
    const insider = byHost
      ? match?.tokens[0]
      : party && action === "rematch"
        ? party.tokens.at(-1)
        : null;
    const hint = match?.events.find((event) => event.type === "hint" && event.action === action);
    const mover = all("players").find(({ id }) => id === match?.seats[match.turn]?.playerId);
    return {
      id: match?.id,
      token: dice.percent(action === "join" ? 75 : 5)
        ? token
        : (insider ?? mover?.token ?? some(match?.tokens ?? [])),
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
    const host = all("players").find((one) => one.id === reply.hostId);
    const secret = reply.version === 1 && sent?.answer ? { secret: sent.answer } : {};
    const kind = reply.pace ? "challenges" : (reply.game ?? section);
    remember(kind, { ...reply, ...secret, tokens: [host?.token, token].filter(Boolean) });
  }

  return { castFor, learn };
}
