import type { Hangman } from "../../../domain/games/hangman/types";
import { characters, HIDDEN, withoutBidi } from "../../../domain/letters/letters";
import { message } from "../../../domain/message";
import { categoryAndClue, guessedLine } from "../puzzle";
import type { GameWording } from "../wording";
import { picture } from "./picture";

const CONSOLE_FORMS: Readonly<Record<string, string>> = { [HIDDEN]: "-", "-": "/" };

export const hangman: GameWording<Hangman> = {
  rules: message("hangman.rules"),

  narrate(event) {
    if (event.type === "solve-tried") return event.correct ? [] : [message("hangman.wrong-word")];
    if (event.positions.length > 0) return [message("hangman.right-letter")];
    return [message("hangman.wrong-letter", { letter: event.letter })];
  },

  verdict: ({ view, results }, isFollowed) =>
    results[0] === "won"
      ? message("hangman.won", { misses: view.wrongGuesses })
      : message("puzzle.lost", { answer: view.answer ?? "", isFollowed }),

  text({ view }, say) {
    const cells = characters(withoutBidi(view.pattern)).map((cell) => CONSOLE_FORMS[cell] ?? cell);
    return [
      ...categoryAndClue(view, say),
      say("puzzle.secret-word", { pattern: cells.join(" ") }),
      say("puzzle.guesses-left", { guesses: view.guessesLeft }),
      ...guessedLine(view, say),
    ];
  },

  picture,

  share({ view, options, results }, say, events) {
    const misses = { misses: view.wrongGuesses, allowed: options.maxWrongGuesses };
    const moves = events.map((event) => {
      if (event.type === "solve-tried") return event.correct ? "✅" : "❌";
      return event.positions.length > 0 ? "🟩" : "🟥";
    });
    return {
      score: say(results[0] === "won" ? "hangman.share.won" : "hangman.share.lost", misses),
      grid: moves.join("").match(/.{1,10}/gu) ?? [],
    };
  },
};
