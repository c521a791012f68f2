import type { Scene } from "../../../domain/games/engine";
import type { Lingo, MarkedWord } from "../../../domain/games/lingo/types";
import { whoIs } from "../../../domain/games/who";
import { characters, HIDDEN } from "../../../domain/letters/letters";
import { type Message, message } from "../../../domain/message";
import { itemAt } from "../../../domain/random";
import {
  byRound,
  contestScore,
  contestText,
  contestVerdict,
  guessesLeftLine,
  isContestScene,
  narrateContest,
} from "../contest";
import { categoryAndClue } from "../puzzle";
import type { GameWording } from "../wording";
import { picture } from "./picture";

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };

export const lingo: GameWording<Lingo> = {
  rules: message("lingo.rules"),

  rulesOf: ({ seats }) => [message(seats.length > 1 ? "lingo.rules-together" : "lingo.rules")],

  narrate,

  verdict(scene, isFollowed) {
    const { view, results } = scene;
    if (isContestScene(scene)) return contestVerdict(scene);
    return results[0] === "won"
      ? message("lingo.won", { guesses: view.guesses.length })
      : message("puzzle.lost", { answer: view.answer ?? "", isFollowed });
  },

  text(scene, say) {
    const { view, options } = scene;
    const pattern = characters(view.pattern.replaceAll(HIDDEN, "-")).join(" ");
    return contestText(scene, say, [
      ...categoryAndClue(view, say),
      ...view.guesses.map((guess) => `${guess.word}  ${spellMarks(guess, options.language)}`),
      ...legendOf(scene).map((legend) => say(legend)),
      say("puzzle.secret-word", { pattern }),
      ...guessesLeftLine(scene, say),
    ]);
  },

  picture,

  share(scene, say, events) {
    const { view, options, results } = scene;
    const squaresOf = ({ marks }: MarkedWord) => marks.map((mark) => SQUARES[mark]).join("");
    if (isContestScene(scene)) {
      const rounds = byRound(events)
        .map((round) => round.filter((event) => event.type === "word-guessed").map(squaresOf))
        .filter((rows) => rows.length > 0);
      const grid = rounds.flatMap((rows, at) => (at === 0 ? rows : ["", ...rows]));
      return { score: contestScore(scene, say), grid };
    }
    const score = say("lingo.share", {
      taken: results[0] === "won" ? view.guesses.length : "X",
      allowed: options.maxGuesses,
      hardMode: options.hardMode ?? false,
    });
    return { score, grid: view.guesses.map(squaresOf) };
  },
};

function narrate(event: Lingo["event"], scene: Scene<Lingo>): Message[] {
  switch (event.type) {
    case "word-guessed": {
      const { seat, word, marks, steal } = event;
      const inPlace = marks.filter((mark) => mark === "correct").length;
      const elsewhere = marks.filter((mark) => mark === "present").length;
      if (inPlace === marks.length) return steal ? [message("lingo.stolen")] : [];
      const marked = message("lingo.marked", { word, inPlace, elsewhere });
      if (scene.seats.length === 1) return [marked];
      return [message("puzzle.guessed", { guess: word, ...whoIs(seat, scene) }), marked];
    }
    case "steal-offered": {
      const { position, pattern } = event;
      const offer = message("lingo.steal-offered");
      if (position === null) return [offer];
      const letter = itemAt(characters(pattern), position);
      return [offer, message("lingo.letter-given", { position: position + 1, letter })];
    }
    default:
      return narrateContest(event, scene);
  }
}

function legendOf({ view, options }: Scene<Lingo>): Message[] {
  const [first] = view.guesses;
  if (!first) return [];
  const hasCapitals = first.word.toLocaleLowerCase(options.language) !== first.word;
  return [message(hasCapitals ? "lingo.legend" : "lingo.legend-without-capitals")];
}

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
