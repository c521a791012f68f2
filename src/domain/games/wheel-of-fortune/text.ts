import type { Scene } from "../engine";
import { playerName, whoseTurn, YOU } from "../names";
import { dollars, labelled, listed } from "../../phrasing";
import { itemAt } from "../../random";
import type { LetterCalled, Spun, WheelEvent, WheelOfFortune } from "./types";
import { openActions } from "./view";
import { VOWEL_PRICE } from "./vowels";

type WheelScene = Scene<WheelOfFortune>;

const CHOICES = {
  spin: "spin the wheel",
  guess: "guess a consonant",
  "buy-vowel": `buy a vowel for ${dollars(VOWEL_PRICE)}`,
  solve: "solve the puzzle",
};

export const seatName = (seat: number) => `Seat ${seat}`;
const isAlone = (scene: WheelScene) => scene.seats.length === 1;

export function who(seat: number, { seats }: WheelScene): string {
  if (seats[seat]?.isOpen) return seatName(seat);
  if (seats.length === 1) return YOU;
  const name = playerName(seats, seat, seatName(seat));
  if (name !== null) return name;
  const computers = seats.flatMap(({ isComputer }, at) => (isComputer ? [at] : []));
  if (!computers.includes(seat))
    return computers.length === seats.length - 1 ? YOU : seatName(seat);
  return computers.length === 1 ? "The computer" : `Computer ${computers.indexOf(seat) + 1}`;
}

/** "Ada wins" or "You win". */
export const wins = (name: string) => (name === YOU ? "You win" : `${name} wins`);

export function narrate(event: WheelEvent, scene: WheelScene): string {
  switch (event.type) {
    case "spun":
      return `${who(event.seat, scene)} spun ${landing(event)}`;
    case "letter-guessed":
    case "vowel-bought": {
      const verb = event.type === "vowel-bought" ? "bought" : "called";
      const call = isAlone(scene) ? "" : `${who(event.seat, scene)} ${verb} ${event.letter}. `;
      return call + occurrences(event);
    }
    case "solve-tried":
      return event.correct
        ? ""
        : `${who(event.seat, scene)} tried "${event.text}", which is wrong.`;
    case "round-started":
      return scene.options.rounds > 1 ? `Round ${event.round} of ${scene.options.rounds}.` : "";
    case "round-ended":
      return event.seat === null
        ? `The puzzle was "${event.answer}".`
        : `${who(event.seat, scene)} solved the puzzle: "${event.answer}".`;
    case "turn-passed":
      return whoseTurn(who(event.seat, scene));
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

export function verdict(scene: WheelScene): string {
  const { results, view } = scene;
  const winner = results.indexOf("won");
  if (winner >= 0) {
    const prize = itemAt(view.banked, winner);
    if (isAlone(scene)) return `Congratulations! You win${prize > 0 ? ` ${dollars(prize)}` : ""}.`;
    return `${wins(who(winner, scene))}${prize > 0 ? ` with ${dollars(prize)}` : ""}!`;
  }
  if (isAlone(scene)) return "You lose!";
  if (!results.includes("lost")) return "The game is a draw.";
  const leaders = results.flatMap((result, seat) => (result === "drawn" ? [who(seat, scene)] : []));
  return `${listed(leaders)} tie for first place.`;
}

export function text(scene: WheelScene): string[] {
  const { view, options } = scene;
  return [
    ...labelled("Round", options.rounds > 1 ? `${view.round} of ${options.rounds}` : null),
    ...labelled("Category", view.category),
    ...labelled("Clue", view.clue),
    ...labelled("Puzzle", view.pattern),
    "",
    ...scene.seats.flatMap(({ isOpen }, seat) => (isOpen ? [] : moneyLine(seat, scene))),
    ...labelled("Letters guessed", view.guessedLetters.join(" ")),
    ...nextStepLines(scene),
  ];
}

function moneyLine(seat: number, scene: WheelScene): string {
  const winnings = dollars(itemAt(scene.view.winnings, seat));
  const banked = itemAt(scene.view.banked, seat);
  const name = who(seat, scene);
  const whose = name === YOU ? "Your" : `${name}'s`;
  const line = `${isAlone(scene) ? "Winnings" : `${whose} winnings`}: ${winnings}`;
  return banked > 0 ? `${line} (banked: ${dollars(banked)})` : line;
}

function nextStepLines(scene: WheelScene): string[] {
  if (scene.turn === null) return [];
  const choices = openActions(scene, scene.turn).map((action) => CHOICES[action]);
  const stake = scene.view.spin ? ` for ${dollars(scene.view.spin.value)} each` : "";
  return [`${who(scene.turn, scene)} can ${choices.join(" or ")}${stake}.`];
}
