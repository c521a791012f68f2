import type { Table } from "../engine";
import { characters } from "../letters";
import { dollars, labelled } from "../phrasing";
import { itemAt } from "../random";
import type { LetterCalled, Spun, WheelEvent, WheelOfFortune } from "./types";
import { openActions } from "./view";
import { VOWEL_PRICE } from "./vowels";

type WheelTable = Table<WheelOfFortune>;

const CHOICES = {
  spin: "spin the wheel",
  guess: "guess a consonant",
  "buy-vowel": `buy a vowel for ${dollars(VOWEL_PRICE)}`,
  solve: "solve the puzzle",
};

export const seatName = (seat: number) => `Seat ${seat}`;
const isAlone = (table: WheelTable) => table.options.opponents.length === 0;
const who = (seat: number, table: WheelTable) => (isAlone(table) ? "You" : seatName(seat));

export function narrate(event: WheelEvent, table: WheelTable): string {
  switch (event.type) {
    case "spun":
      return `${who(event.seat, table)} spun ${landing(event)}`;
    case "letter-guessed":
    case "vowel-bought": {
      const verb = event.type === "vowel-bought" ? "bought" : "called";
      const call = isAlone(table) ? "" : `${seatName(event.seat)} ${verb} ${event.letter}. `;
      return call + occurrences(event);
    }
    case "solve-tried":
      return event.correct
        ? ""
        : `${who(event.seat, table)} tried "${event.text}", which is wrong.`;
    case "round-started":
      return table.options.rounds > 1 ? `Round ${event.round} of ${table.options.rounds}.` : "";
    case "round-ended":
      return event.seat === null
        ? `The puzzle was "${event.answer}".`
        : `${who(event.seat, table)} solved the puzzle: "${event.answer}".`;
    case "turn-passed":
      return `It is seat ${event.seat}'s turn.`;
  }
}

function landing({ value }: Spun): string {
  if (value === "bankrupt") return "Bankrupt! The winnings go back to $0.";
  return value === "lose-a-turn" ? "Lose a turn!" : `${dollars(value)}.`;
}

function occurrences({ letter, positions }: LetterCalled): string {
  if (positions.length === 0) return `Sorry, there are no ${letter}'s in the puzzle.`;
  if (positions.length === 1) return `Yes! There is 1 ${letter} in the puzzle!`;
  return `Yes! There are ${positions.length} ${letter}'s in the puzzle!`;
}

export function verdict(table: WheelTable): string {
  const winner = table.results.indexOf("won");
  if (winner < 0) return isAlone(table) ? "You lose!" : "The game is a draw.";
  const prize = dollars(itemAt(table.view.banked, winner));
  return isAlone(table)
    ? `Congratulations! You win ${prize}.`
    : `${seatName(winner)} wins with ${prize}!`;
}

export function text(table: WheelTable): string[] {
  const { view, options } = table;
  const rows = view.board.map((row, index) => {
    const indent = index === 0 || index === 3 ? "  " : "";
    return (indent + characters(row).join(" ")).trimEnd();
  });
  return [
    ...labelled("Round", options.rounds > 1 ? `${view.round} of ${options.rounds}` : null),
    ...labelled("Category", view.category),
    ...labelled("Clue", view.clue),
    `Puzzle: ${view.pattern}`,
    "",
    ...rows.filter((row) => row !== ""),
    "",
    ...view.winnings.map((_, seat) => moneyLine(seat, table)),
    ...labelled("Letters guessed", view.guessedLetters.join(" ")),
    ...nextStepLines(table),
  ];
}

function moneyLine(seat: number, table: WheelTable): string {
  const winnings = dollars(itemAt(table.view.winnings, seat));
  const banked = itemAt(table.view.banked, seat);
  const line = isAlone(table) ? `Winnings: ${winnings}` : `${seatName(seat)} winnings: ${winnings}`;
  return banked > 0 ? `${line} (banked: ${dollars(banked)})` : line;
}

function nextStepLines(table: WheelTable): string[] {
  if (table.turn === null) return [];
  const choices = openActions(table, table.turn).map((action) => CHOICES[action]);
  const stake = table.view.spin ? ` for ${dollars(table.view.spin.value)} each` : "";
  return [`${who(table.turn, table)} can ${choices.join(" or ")}${stake}.`];
}
