import type { Lingo, MarkedWord } from "../../../domain/games/lingo/types";
import { characters, HIDDEN } from "../../../domain/letters/letters";
import { message } from "../../../domain/message";
import { categoryAndClue } from "../puzzle";
import type { GameWording } from "../wording";
import { picture } from "./picture";

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };

export const lingo: GameWording<Lingo> = {
  rules: message("lingo.rules"),

  narrate({ word, marks }) {
    const inPlace = marks.filter((mark) => mark === "correct").length;
    const elsewhere = marks.filter((mark) => mark === "present").length;
    return inPlace === marks.length ? [] : [message("lingo.marked", { word, inPlace, elsewhere })];
  },

  verdict: ({ view, results }, isFollowed) =>
    results[0] === "won"
      ? message("lingo.won", { guesses: view.guesses.length })
      : message("puzzle.lost", { answer: view.answer ?? "", isFollowed }),

  text({ view, options }, say) {
    const pattern = characters(view.pattern.replaceAll(HIDDEN, "-")).join(" ");
    return [
      ...categoryAndClue(view, say),
      ...view.guesses.map((guess) => `${guess.word}  ${spellMarks(guess, options.language)}`),
      say("puzzle.secret-word", { pattern }),
      say("puzzle.guesses-left", { guesses: view.guessesLeft }),
    ];
  },

  picture,

  share: ({ view, options, results }, say) => ({
    score: say("lingo.share", {
      taken: results[0] === "won" ? view.guesses.length : "X",
      allowed: options.maxGuesses,
      hardMode: options.hardMode ?? false,
    }),
    grid: view.guesses.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join("")),
  }),
};

function spellMarks({ word, marks }: MarkedWord, language: string): string {
  return characters(word)
    .map((letter, at) => {
      if (marks[at] === "absent") return "-";
      if (marks[at] === "correct") return letter;
      const small = letter.toLocaleLowerCase(language);
      // A script without capitals needs another sign for "elsewhere".
      return small === letter ? `(${letter})` : small;
    })
    .join("");
}
