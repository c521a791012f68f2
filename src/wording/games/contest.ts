import { type Contest, type ContestEvent, isContest } from "../../domain/games/contest";
import type { GameTypes, Scene } from "../../domain/games/engine";
import { whoIs } from "../../domain/games/who";
import { type Message, message } from "../../domain/message";
import { itemAt } from "../../domain/random";
import { type Block, caption } from "../pictures/card";
import type { Say } from "../say";
import { bannerOf, headingOf, podiums } from "./podiums";
import { guessingStatus } from "./puzzle";
import { narrateRoundStart, roundLine, sharedVerdict } from "./rounds";

// What Hangman and Lingo say alike, once they have several seats or several rounds.

type ContestScene = Scene<Contest>;

export function isContestScene({ seats, options }: Scene<GameTypes>): boolean {
  return isContest(seats.length, options);
}

export function narrateContest(event: ContestEvent, scene: ContestScene): Message[] {
  switch (event.type) {
    case "round-started":
      return narrateRoundStart(event.round, scene);
    case "round-ended": {
      const { seat, answer } = event;
      if (seat === null) return [message("contest.unsolved", { answer })];
      return [message("contest.solved", { answer, ...whoIs(seat, scene) })];
    }
    case "turn-passed":
      return [message("game.turn", whoIs(event.seat, scene))];
  }
}

export function contestVerdict(scene: ContestScene): Message {
  const winner = scene.results.indexOf("won");
  if (winner < 0) return sharedVerdict(scene);
  const rounds = itemAt(scene.view.roundsWon, winner);
  const who = whoIs(winner, scene);
  const isWorthTelling = rounds > 0 && scene.options.rounds !== 1;
  return isWorthTelling ? message("contest.wins", { rounds, ...who }) : message("game.wins", who);
}

/** The lines of a text reply: the round, then the board, then the score and the turn. */
export function contestText(scene: ContestScene, say: Say, board: readonly string[]): string[] {
  const { view, seats, turn } = scene;
  const guesses = { guesses: view.guessesLeft };
  const heading = roundLine(view.round, scene, say);
  if (seats.length === 1) return [...heading, ...board];
  const scores = seats.flatMap(({ isOpen }, seat) => {
    const rounds = itemAt(view.roundsWon, seat);
    return isOpen ? [] : say("contest.text.score", { rounds, ...whoIs(seat, scene) });
  });
  const next =
    turn === null ? [] : [say("contest.text.turn", { ...guesses, ...whoIs(turn, scene) })];
  return view.pattern ? [...heading, ...board, "", ...scores, ...next] : [];
}

/** With several seats, the guesses that are left are told beside whose turn it is. */
export function guessesLeftLine({ view, seats }: ContestScene, say: Say): string[] {
  return seats.length === 1 ? [say("puzzle.guesses-left", { guesses: view.guessesLeft })] : [];
}

export function contestStatus(scene: ContestScene, say: Say): string {
  const { view, seats, results, turn, isCalledOff } = scene;
  const isPlain = seats.length === 1 && !isCalledOff && view.pattern !== "";
  const status = isPlain ? guessingStatus(results[0], view.guessesLeft, say) : bannerOf(scene, say);
  const round = turn === null ? [] : narrateRoundStart(view.round, scene);
  return [...round.map((sentence) => say(sentence)), status].join(" ");
}

/** With several seats the banner tells whose turn it is, so this tells the guesses. */
export function guessesLeftCaption({ view, seats, turn }: ContestScene, say: Say, width: number) {
  if (seats.length === 1 || turn === null) return null;
  return caption(say("contest.picture.guesses-left"), String(view.guessesLeft), width);
}

/** The score under a picture, and in words. A seat that is alone has none. */
export function scoreboard(scene: ContestScene, say: Say, width: number) {
  const { view, seats } = scene;
  if (seats.length === 1) return { block: null, description: [] };
  const block: Block = podiums(scene, say, width, (seat) => {
    const rounds = itemAt(view.roundsWon, seat);
    return { score: String(rounds), note: say("contest.picture.rounds", { rounds }) };
  });
  const description = view.roundsWon.map((rounds, seat) =>
    say("contest.picture.score", { heading: headingOf(seat, scene, say), rounds }),
  );
  return { block, description };
}

export function contestScore({ view, results, isCalledOff }: ContestScene, say: Say): string {
  if (isCalledOff) return say("share.called-off");
  return results
    .flatMap((result, seat) =>
      result ? say("contest.share", { result, rounds: itemAt(view.roundsWon, seat) }) : [],
    )
    .join(" · ");
}

/** A game's events, round by round. */
export function byRound<Event extends { readonly type: string }>(events: readonly Event[]) {
  const rounds: Event[][] = [];
  for (const event of events) {
    if (event.type === "round-started" || rounds.length === 0) rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}
