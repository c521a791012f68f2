import { ENGINES } from "../../../src/domain/games/registry";

export const CALLERS = ["none", "outsider", "member", "managed", "removed", "owner", "otherOwner"];

const only = (allowed, { none = 401, others = 403 } = {}) =>
  Object.fromEntries(
    CALLERS.map((caller) => [
      caller,
      allowed.includes(caller) ? "in" : caller === "none" ? none : others,
    ]),
  );

const ANYONE = only(CALLERS);
const PLAYERS = only(CALLERS.slice(1));
const UNMANAGED = { ...PLAYERS, managed: 403 };
const MEMBERS = only(["member", "managed", "owner"]);
const OWNERS = only(["owner"]);
// What is asked about, a game or a list, is the unmanaged member's.
const ITS_PLAYER = only(["member"]);
const KNOWN_IN_THE_GROUP = only(["member", "managed", "owner"], { none: 404, others: 404 });

const gameRows = ({ name, actions, words }) => ({
  [`POST /games/${name}`]: ANYONE,
  [`POST /games/${name} with groupId`]: MEMBERS,
  ...Object.fromEntries([
    ...["", "/history", "/events", "/image.svg", ...(words ? ["/share"] : [])].map((end) => [
      `GET /games/${name}/{id}${end}`,
      MEMBERS,
    ]),
    ...[...actions, "hint", "quit", "rematch", "join", "start", "leave", "skip", "cancel"].map(
      (action) => [`POST /games/${name}/{id}/${action}`, ITS_PLAYER],
    ),
  ]),
});

/**
 * Who gets in, for every operation. Each is aimed at one group's things, and a managed member is the
 * `{playerId}`. `actedFor` is what an owner gets with Parlor-Player, where that isn't the member's own.
 */
export const RULES = {
  ...Object.assign({}, ...ENGINES.map(gameRows)),
  "GET /": ANYONE,
  "GET /health": ANYONE,
  "GET /games": ANYONE,
  "GET /languages": ANYONE,
  "GET /dictionary": ANYONE,
  "GET /openapi.json": ANYONE,
  "GET /openapi.yaml": ANYONE,

  "POST /players": ANYONE,
  "GET /players/{id}": KNOWN_IN_THE_GROUP,
  "GET /players/{id}/scoreboard": KNOWN_IN_THE_GROUP,
  "GET /leaderboards/{game}": ANYONE,
  "GET /leaderboards/{game} with groupId": MEMBERS,
  "GET /ratings/{game}": ANYONE,
  "GET /ratings/{game} with groupId": MEMBERS,
  "GET /me": PLAYERS,
  "PATCH /me": UNMANAGED,
  "DELETE /me": UNMANAGED,
  "GET /me/games": PLAYERS,

  "POST /me/sign-in-code": UNMANAGED,
  "POST /tokens": ANYONE,
  "GET /me/tokens": { ...PLAYERS, actedFor: 403 },
  "DELETE /me/tokens/{id}": { ...PLAYERS, actedFor: 403 },

  "POST /word-lists": PLAYERS,
  "GET /me/word-lists": PLAYERS,
  "GET /word-lists/{id}": ANYONE,
  "POST /word-lists/preview": PLAYERS,
  "PUT /word-lists/{id}": ITS_PLAYER,
  "PATCH /word-lists/{id}": ITS_PLAYER,
  "DELETE /word-lists/{id}": ITS_PLAYER,
  "GET /word-lists/{id}/entries": ITS_PLAYER,

  "POST /groups": UNMANAGED,
  "GET /me/groups": PLAYERS,
  "GET /groups/{id}": MEMBERS,
  "PATCH /groups/{id}": OWNERS,
  "DELETE /groups/{id}": OWNERS,
  "POST /groups/{id}/join-code": OWNERS,
  "DELETE /groups/{id}/join-code": OWNERS,
  // The code is the other group's.
  "POST /join": { ...ANYONE, managed: 403 },
  "GET /groups/{id}/games": OWNERS,
  "GET /groups/{id}/members": OWNERS,
  "POST /groups/{id}/members": OWNERS,
  "POST /groups/{id}/members/preview": OWNERS,
  "PATCH /groups/{id}/members/{playerId}": OWNERS,
  "DELETE /groups/{id}/members/{playerId}": OWNERS,
  "POST /groups/{id}/members/{playerId}/sign-in-code": OWNERS,

  // The other group is the same owner's.
  "POST /groups/{id}/members/{playerId}/move": OWNERS,
  "GET /groups/{id}/gradebook": MEMBERS,
  "GET /groups/{id}/words": MEMBERS,
  "POST /groups/{id}/practice": MEMBERS,

  "POST /groups/{id}/challenges": OWNERS,
  "GET /groups/{id}/challenges": MEMBERS,
  "GET /me/challenges": PLAYERS,
  "GET /challenges/{id}": MEMBERS,
  "PATCH /challenges/{id}": OWNERS,
  "DELETE /challenges/{id}": OWNERS,
  "POST /challenges/{id}/play": MEMBERS,
  "POST /challenges/{id}/next": OWNERS,
  "GET /challenges/{id}/events": ANYONE,
  "GET /challenges/{id}/puzzles": MEMBERS,
  "PUT /challenges/{id}/puzzles/{puzzle}": OWNERS,
  "GET /challenges/{id}/standings": MEMBERS,
  "GET /challenges/{id}/results": MEMBERS,
  "DELETE /challenges/{id}/results/{playerId}": OWNERS,
};
