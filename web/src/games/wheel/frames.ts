import type { Schemas, WheelOfFortune } from "../../api/types";
import type { Frame } from "../../game-screen/play";
import { nameOf } from "../../game-screen/seating";
import { replaced } from "../../replaced";
import { say } from "../../wording";
import { ADMIRING_MS, READING_MS } from "../replay";
import { sentenceOf } from "./commentary";
import { SPIN_MS } from "./wheel";

type State = WheelOfFortune["state"];

/** Replays each event in turn. The last needs no frame, since the game itself shows it. */
export function wheelFrames(before: WheelOfFortune, after: WheelOfFortune): Frame[] {
  if (before.status !== "active") return [];
  const events = after.events.filter(({ version }) => version > before.version);
  const last = events.findLast((event) => sentenceOf(event, after) !== "");
  const frames: Frame[] = [];
  let game = before;
  for (const [index, event] of events.entries()) {
    const turn = "seat" in event ? event.seat : game.turn;
    game = { ...game, turn, events: events.slice(0, index + 1) };
    if (event.type === "spun") {
      const message = say("wheel.the-wheel-is-turning", { name: nameOf(after, event.seat) });
      frames.push({ game: { ...game, message }, ms: SPIN_MS });
    }
    game = { ...game, state: stateAfter(game.state, event), message: sentenceOf(event, after) };
    const ms = event.type === "round-ended" ? ADMIRING_MS : READING_MS;
    if (game.message && event !== last) frames.push({ game, ms });
  }
  return frames;
}

/** Only copies what the event says. The server has done the sums. */
function stateAfter(state: State, event: Schemas["WheelOfFortuneEvent"]): State {
  switch (event.type) {
    case "spun":
      return { ...state, winnings: replaced(state.winnings, event.seat, event.winnings) };
    case "letter-guessed":
    case "vowel-bought": {
      const { board, pattern, letter, positions, seat } = event;
      return {
        ...state,
        board,
        pattern,
        winnings: replaced(state.winnings, seat, event.winnings),
        guessedLetters: [...state.guessedLetters, letter],
        missedLetters: positions.length ? state.missedLetters : [...state.missedLetters, letter],
      };
    }
    case "letters-picked":
      return { ...state, board: event.board, pattern: event.pattern };
    case "round-ended":
      return { ...state, answer: event.answer, banked: event.banked };
    case "round-started": {
      const { round, board, pattern, category, clue } = event;
      const fresh = { guessedLetters: [], missedLetters: [], answer: null, triesLeft: null };
      return {
        ...state,
        ...fresh,
        winnings: state.winnings.map(() => 0),
        bonus: !!event.bonus,
        round,
        board,
        pattern,
        category,
        clue,
      };
    }
    default:
      return state;
  }
}
