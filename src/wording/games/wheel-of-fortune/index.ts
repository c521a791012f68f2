import type { Scene } from "../../../domain/games/engine";
import type { WheelEvent, WheelOfFortune } from "../../../domain/games/wheel-of-fortune/types";
import { openActions } from "../../../domain/games/wheel-of-fortune/view";
import { VOWEL_PRICE } from "../../../domain/games/wheel-of-fortune/vowels";
import { whoIs } from "../../../domain/games/who";
import { type Message, message } from "../../../domain/message";
import { itemAt } from "../../../domain/random";
import type { Say } from "../../say";
import { categoryAndClue, guessedLine } from "../puzzle";
import type { GameWording } from "../wording";
import { picture } from "./picture";
import { share } from "./share";

type WheelScene = Scene<WheelOfFortune>;

export const wheelOfFortune: GameWording<WheelOfFortune> = {
  rules: message("wheel.rules", { vowelPrice: VOWEL_PRICE }),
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
      return [message("wheel.wrong-solution", { text: event.text, ...who(event.seat) })];
    case "round-started": {
      const { rounds } = scene.options;
      return rounds > 1 ? [message("wheel.round", { round: event.round, rounds })] : [];
    }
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
    return prize > 0 ? message("wheel.wins-with", { prize, ...who }) : message("wheel.wins", who);
  }
  if (isAlone(scene)) return message("wheel.lost-alone");
  if (!results.includes("lost")) return message("game.draw");
  const names = results.flatMap((result, seat) =>
    result === "drawn" ? [whoIs(seat, scene).name] : [],
  );
  return message("wheel.tie", { names });
}

function text(scene: WheelScene, say: Say): string[] {
  const { view, options, seats, turn } = scene;
  const { rounds } = options;
  return [
    ...(rounds > 1 ? [say("wheel.text.round", { round: view.round, rounds })] : []),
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
  const { spin } = scene.view;
  if (spin) return message("wheel.text.can-guess", { value: spin.value, ...who });
  const open = openActions(scene, seat);
  const canSpin = open.includes("spin");
  if (!open.includes("buy-vowel")) {
    return message(canSpin ? "wheel.text.can-spin" : "wheel.text.can-solve", who);
  }
  const key = canSpin ? "wheel.text.can-spin-or-buy" : "wheel.text.can-buy";
  return message(key, { price: VOWEL_PRICE, ...who });
}
