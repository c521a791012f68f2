import type { Scene } from "../../../domain/games/engine";
import { BONUS_LETTERS } from "../../../domain/games/wheel-of-fortune/rounds";
import type { WheelEvent, WheelOfFortune } from "../../../domain/games/wheel-of-fortune/types";
import { openActions } from "../../../domain/games/wheel-of-fortune/view";
import { VOWEL_PRICE } from "../../../domain/games/wheel-of-fortune/vowels";
import { whoIs } from "../../../domain/games/who";
import { type Message, message } from "../../../domain/message";
import { itemAt } from "../../../domain/random";
import type { Say } from "../../say";
import { categoryAndClue, guessedLine } from "../puzzle";
import { narrateRoundStart, roundLine, sharedVerdict } from "../rounds";
import type { GameWording } from "../wording";
import { picture } from "./picture";
import { share } from "./share";

type WheelScene = Scene<WheelOfFortune>;

const RULES = message("wheel.rules", { vowelPrice: VOWEL_PRICE });

export const wheelOfFortune: GameWording<WheelOfFortune> = {
  rules: RULES,
  rulesOf: ({ options: { minimumPrize, bonusPrize } }) => [
    RULES,
    ...(minimumPrize ? [message("wheel.rules-minimum", { minimumPrize })] : []),
    ...(bonusPrize === undefined ? [] : [message("wheel.rules-bonus", { bonusPrize })]),
  ],
  narrate,
  verdict,
  text,
  picture,
  share,
};

const isAlone = (scene: WheelScene) => scene.seats.length === 1;

function narrate(event: WheelEvent, scene: WheelScene): Message[] {
  const who = (seat: number) => whoIs(seat, scene);
  switch (event.type) {
    case "spun": {
      const { seat, value } = event;
      if (typeof value === "number") return [message("wheel.spun", { value, ...who(seat) })];
      const key = value === "bankrupt" ? "wheel.spun-bankrupt" : "wheel.spun-lose-a-turn";
      return [message(key, who(seat))];
    }
    case "letter-guessed":
    case "vowel-bought": {
      const { type, seat, letter, positions } = event;
      const found = message("wheel.found", { letter, times: positions.length });
      const key = type === "vowel-bought" ? "wheel.bought" : "wheel.called";
      return isAlone(scene) ? [found] : [message(key, { letter, ...who(seat) }), found];
    }
    case "solve-tried":
      if (event.correct) return [];
      return [message("puzzle.wrong-solution", { text: event.text, ...who(event.seat) })];
    case "letters-picked": {
      const { seat, letters, positions } = event;
      const picked = message("wheel.picked", { letters, ...who(seat) });
      return [picked, message("wheel.picked-found", { times: positions.length })];
    }
    case "round-started":
      if (!event.bonus) return narrateRoundStart(event.round, scene);
      return [message("wheel.bonus-round"), message("wheel.bonus-given", { given: BONUS_LETTERS })];
    case "round-ended": {
      const { seat, answer } = event;
      if (seat === null) return [message("wheel.unsolved", { answer })];
      return [message("wheel.solved", { answer, ...who(seat) })];
    }
    case "turn-passed":
      return [message("game.turn", who(event.seat))];
  }
}

function verdict(scene: WheelScene): Message {
  const { results, view } = scene;
  const winner = results.indexOf("won");
  if (winner >= 0) {
    const prize = itemAt(view.banked, winner);
    if (isAlone(scene)) return message("wheel.won-alone", { prize });
    const who = whoIs(winner, scene);
    return prize > 0 ? message("wheel.wins-with", { prize, ...who }) : message("game.wins", who);
  }
  return sharedVerdict(scene);
}

function text(scene: WheelScene, say: Say): string[] {
  const { view, seats, turn } = scene;
  return [
    ...(view.bonus ? [say("wheel.bonus-round")] : roundLine(view.round, scene, say)),
    ...categoryAndClue(view, say),
    ...(view.pattern ? [say("wheel.puzzle", { pattern: view.pattern })] : []),
    "",
    ...seats.flatMap(({ isOpen }, seat) => (isOpen ? [] : say(moneyLine(seat, scene)))),
    ...guessedLine(view, say),
    ...(turn === null ? [] : [say(nextStep(turn, scene))]),
  ];
}

function moneyLine(seat: number, scene: WheelScene): Message {
  const amount = itemAt(scene.view.winnings, seat);
  const banked = itemAt(scene.view.banked, seat);
  const winnings = isAlone(scene)
    ? message("wheel.text.winnings-alone", { amount })
    : message("wheel.text.winnings", { amount, ...whoIs(seat, scene) });
  return banked > 0 ? message("wheel.text.banked", { winnings, banked }) : winnings;
}

function nextStep(seat: number, scene: WheelScene): Message {
  const who = whoIs(seat, scene);
  const { spin, bonus, triesLeft } = scene.view;
  if (triesLeft !== null) return message("wheel.text.can-try", { tries: triesLeft, ...who });
  if (bonus) return message("wheel.text.can-pick", who);
  if (spin) return message("wheel.text.can-guess", { value: spin.value, ...who });
  const open = openActions(scene, seat);
  const canSpin = open.includes("spin");
  if (!open.includes("buy-vowel")) {
    return message(canSpin ? "wheel.text.can-spin" : "wheel.text.can-solve", who);
  }
  const key = canSpin ? "wheel.text.can-spin-or-buy" : "wheel.text.can-buy";
  return message(key, { price: VOWEL_PRICE, ...who });
}
