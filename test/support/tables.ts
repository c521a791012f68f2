import { pathOf, play } from "./playing";

export const typesOf = (events) => events.map(({ type }) => type);
export const resultsOf = ({ seats }) => seats.map(({ result }) => result);

export const PHRASE = "PRACTICE MAKES PERFECT";
export const WRONG = { answer: "NOT EVEN CLOSE" };

/** A time that moves only when `time` is set. */
export function clockAt(date) {
  const clock = { time: Date.parse(date), now: () => clock.time };
  return clock;
}

export const read = async (client, game) => (await client.get(pathOf(game))).body;
export const historyOf = async (client, game) =>
  (await client.get(`${pathOf(game)}/history`)).body.events;
export const totalOf = async (player) =>
  (await player.get(`/players/${player.id}/scoreboard`)).body.total;

/** A game whose invited seats are filled, with its players in the order that they sat down. */
export async function seated(api, name, options = {}) {
  const { opponents = ["invited"] } = options;
  const players = [await api.newPlayer("Ada")];
  let game = await players[0].start(name, { ...options, opponents });
  const { invite, path } = game;
  while (game.status === "waiting") {
    players.push(await api.newPlayer(`Guest ${players.length}`));
    game = await play(players.at(-1), game, "join", { invite });
  }
  return { game: { ...game, path }, players, invite };
}

export const ticTacToe = (api, options = {}) => seated(api, "tic-tac-toe", options);
export const wheel = (api, opponents, options = {}) =>
  seated(api, "wheel-of-fortune", { answer: PHRASE, wheel: [500], opponents, ...options });

/** X takes the top row with the fifth of these. */
export const X_WINS = [
  { row: 1, column: 1 },
  { row: 2, column: 1 },
  { row: 1, column: 2 },
  { row: 2, column: 2 },
  { row: 1, column: 3 },
];

export async function mark(players, game, cells) {
  for (const cell of cells) game = await play(players[game.turn], game, "move", cell);
  return game;
}
