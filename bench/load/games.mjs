import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { hasLine } from "../peers/tic-tac-toe.mjs";

const LETTERS = [..."EARIOTNSLCUDPMHGBFYWKVXZJQ"];
const VOWELS = LETTERS.filter((letter) => "AEIOU".includes(letter));
const CONSONANTS = LETTERS.filter((letter) => !VOWELS.includes(letter));
const LINGO_WORDS = ["SLATE", "CRONY", "HUMID", "BAGEL", "SWIFT"];

export const pick = (items) => items[Math.floor(Math.random() * items.length)];
const unguessed = (letters, { guessedLetters }) =>
  letters.find((letter) => !guessedLetters.includes(letter));

export const randomEmptyCell = (cells) =>
  pick([...cells.keys()].filter((cell) => cells[cell] === null));
export const isOver = (cells) => hasLine(cells) || !cells.includes(null);
export const squareOf = (cell) => ({ row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 });

const cellsOf = ({ board }) => board[0].concat(board[1], board[2]);

/** For each game: a legal move as `[action, body]`, and whether a reply shows that it was made. */
const PLAYERS = {
  "tic-tac-toe": {
    choose: ({ state }) => ["move", squareOf(randomEmptyCell(cellsOf(state)))],
    shows: ({ state, status }, { row, column }) =>
      state.board[row - 1][column - 1] !== null &&
      isOver(cellsOf(state)) === (status === "finished"),
  },
  hangman: {
    choose: ({ state }) => ["guess", { letter: unguessed(LETTERS, state) }],
    shows: ({ state }, { letter }) => state.guessedLetters.includes(letter),
  },
  "wheel-of-fortune": {
    choose({ state, actions }) {
      if (actions.includes("guess")) return ["guess", { letter: unguessed(CONSONANTS, state) }];
      if (actions.includes("buy-vowel")) return ["buy-vowel", { letter: unguessed(VOWELS, state) }];
      return actions.includes("spin")
        ? ["spin"]
        : ["solve", { answer: state.pattern.replaceAll("_", "E") }];
    },
    shows: ({ state, events }, body) =>
      body?.letter
        ? state.guessedLetters.includes(body.letter)
        : /spun|solve-tried/.test(events[0].type),
  },
  lingo: {
    choose: ({ state }) => ["guess", { word: LINGO_WORDS[state.guesses.length] }],
    shows: ({ state }, { word }) => state.guesses.at(-1).word === word,
  },
};

export const chooseMove = (name, game) => PLAYERS[name].choose(game);

/** What `docs/frontend.md` tells a client to send with a move. */
export const retrySafely = ({ version }) =>
  `If-Match: "${version}"\r\nIdempotency-Key: ${randomUUID()}\r\n`;

/** Plays a game to its end, checking every reply. `tokens` is by seat; `timed` wraps each move. */
export async function playOut(connection, name, started, tokens, timed, headersFor) {
  let game = started;
  while (game.status === "active") {
    const [action, body] = chooseMove(name, game);
    const path = `/games/${name}/${game.id}/${action}`;
    const call = { body, token: tokens[game.turn], headers: headersFor?.(game) };
    const next = await timed(connection.send("POST", path, call));
    assert(
      next.version === game.version + 1 && PLAYERS[name].shows(next, body),
      `${path} went wrong`,
    );
    game = next;
  }
  assert.equal(game.status, "finished");
}

export function startGame(connection, name, body, token) {
  return connection.send("POST", `/games/${name}`, { body, token, status: 201 });
}
