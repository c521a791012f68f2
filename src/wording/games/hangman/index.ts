import type { Scene } from "../../../domain/games/engine";
import type { Hangman } from "../../../domain/games/hangman/types";
import { whoIs } from "../../../domain/games/who";
import { characters, HIDDEN, withoutBidi } from "../../../domain/letters/letters";
import { type Message, message } from "../../../domain/message";
import {
  byRound,
  contestScore,
  contestText,
  contestVerdict,
  guessesLeftLine,
  isContestScene,
  narrateContest,
} from "../contest";
import { categoryAndClue, guessedLine } from "../puzzle";
import type { GameWording } from "../wording";
import { picture } from "./picture";

const CONSOLE_FORMS: Readonly<Record<string, string>> = { [HIDDEN]: "-", "-": "/" };

export const hangman: GameWording<Hangman> = {
  rules: message("hangman.rules"),

  rulesOf: ({ seats }) => [message(seats.length > 1 ? "hangman.rules-together" : "hangman.rules")],

  narrate,

  verdict(scene, isFollowed) {
    const { view, results } = scene;
    if (isContestScene(scene)) return contestVerdict(scene);
    return results[0] === "won"
      ? message("hangman.won", { misses: view.wrongGuesses })
      : message("puzzle.lost", { answer: view.answer ?? "", isFollowed });
  },

  text(scene, say) {
    const { view } = scene;
    const cells = characters(withoutBidi(view.pattern)).map((cell) => CONSOLE_FORMS[cell] ?? cell);
    return contestText(scene, say, [
      ...categoryAndClue(view, say),
      say("puzzle.secret-word", { pattern: cells.join(" ") }),
      ...guessesLeftLine(scene, say),
      ...guessedLine(view, say),
    ]);
  },

  picture,

  share(scene, say, events) {
    const { view, options, results } = scene;
    const rounds = byRound(events).map((round) => round.map(emojiOf).join(""));
    if (isContestScene(scene)) {
      return { score: contestScore(scene, say), grid: rounds.filter(Boolean) };
    }
    const misses = { misses: view.wrongGuesses, allowed: options.maxWrongGuesses };
    return {
      score: say(results[0] === "won" ? "hangman.share.won" : "hangman.share.lost", misses),
      grid: rounds.join("").match(/.{1,10}/gu) ?? [],
    };
  },
};

function narrate(event: Hangman["event"], scene: Scene<Hangman>): Message[] {
  const isAlone = scene.seats.length === 1;
  switch (event.type) {
    case "solve-tried":
      if (event.correct) return [];
      if (isAlone) return [message("hangman.wrong-word")];
      return [message("puzzle.wrong-solution", { text: event.text, ...whoIs(event.seat, scene) })];
    case "letter-guessed": {
      const { seat, letter, positions } = event;
      const found =
        positions.length > 0
          ? message("hangman.right-letter")
          : message("hangman.wrong-letter", { letter });
      if (isAlone) return [found];
      return [message("puzzle.guessed", { guess: letter, ...whoIs(seat, scene) }), found];
    }
    default:
      return narrateContest(event, scene);
  }
}

function emojiOf(event: Hangman["event"]): string {
  if (event.type === "solve-tried") return event.correct ? "✅" : "❌";
  if (event.type === "letter-guessed") return event.positions.length > 0 ? "🟩" : "🟥";
  return "";
}
