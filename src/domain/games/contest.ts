import type { Entry } from "../entries/entry";
import type { Context, GameEvent, GameTypes, Scene, SharedOptions, Step } from "./engine";
import {
  beforeFirstRound,
  leadersAmong,
  nextRound,
  openRound,
  type Rounds,
  type TurnPassed,
  withRoundWon,
} from "./rounds";

// Hangman and Lingo are scored alike: a round has a word, and the most rounds won wins the game.

export interface RoundStarted {
  readonly type: "round-started";
  readonly round: number;
  readonly pattern: string;
  readonly category: string | null;
  readonly clue: string | null;
}

export interface RoundEnded {
  readonly type: "round-ended";
  readonly round: number;
  readonly seat: number | null;
  readonly answer: string;
  readonly roundsWon: readonly number[];
}

export type ContestEvent = RoundStarted | RoundEnded | TurnPassed;

export interface ContestView {
  readonly pattern: string;
  readonly category: string | null;
  readonly clue: string | null;
  readonly answer: string | null;
  readonly guessesLeft: number;
  readonly round: number;
  readonly roundsWon: readonly number[];
}

export interface Contest extends GameTypes {
  readonly state: Rounds;
  readonly view: ContestView;
}

/** What a game has to say about one of its rounds. */
interface RoundRules<Game extends Contest> {
  /** A round in which nothing has been guessed. `last` is the round before it, if any. */
  deal(entry: Entry, rounds: Rounds, options: Game["options"], last?: Game["state"]): Game["state"];
  view(state: Game["state"], options: Game["options"], isOver: boolean): Game["view"];
  answerOf(state: Game["state"]): string;
}

/** One seat and one word make no contest. Such a game tells of no rounds, and has no score. */
export function isContest(seatCount: number, { rounds = 1 }: SharedOptions): boolean {
  return seatCount > 1 || rounds > 1;
}

export function contestOf<Game extends Contest>(rules: RoundRules<Game>) {
  type State = Game["state"];
  type Events = readonly (Game["event"] | ContestEvent)[];

  function startRound(before: Rounds, earlier: Events, context: Context<Game>, last?: State) {
    const { options, seatCount } = context;
    const state = rules.deal(...nextRound(before), options, last);
    if (!isContest(seatCount, options)) return openRound(state, earlier, context);
    const { round, pattern, category, clue } = rules.view(state, options, false);
    const started: RoundStarted = { type: "round-started", round, pattern, category, clue };
    return openRound(state, [...earlier, started], context);
  }

  function roundEnded(state: State, seat: number | null, context: Context<Game>): RoundEnded[] {
    if (!isContest(context.seatCount, context.options)) return [];
    const { round, roundsWon } = state;
    return [{ type: "round-ended", round, seat, answer: rules.answerOf(state), roundsWon }];
  }

  return {
    start: (entries: readonly Entry[], context: Context<Game>): Step<Game> =>
      startRound(beforeFirstRound(entries, context), [], context),

    /** `winner` is null if nobody found the word. */
    endRound: (
      played: State,
      winner: number | null,
      earlier: Events,
      context: Context<Game>,
    ): Step<Game> => {
      const state = winner === null ? played : withRoundWon(played, winner);
      const events = [...earlier, ...roundEnded(state, winner, context)];
      if (winner === null && context.seatCount === 1) return { state, events, leaders: [] };
      if (state.upcoming.length > 0) return startRound(state, events, context, state);
      const scorers = context.staying.filter((seat) => state.roundsWon[seat] !== 0);
      return { state, events, leaders: leadersAmong(scorers, state.roundsWon) };
    },

    abandon: (state: State, context: Context<Game>): Step<Game> => ({
      state,
      events: roundEnded(state, null, context),
      leaders: leadersAmong(context.staying, state.roundsWon),
    }),
  };
}

/**
 * The options for seats and rounds, with their defaults. A game of one seat that chose none shows
 * none. `answers` are those that the maker set.
 */
export function contestOptions(
  { opponents = [], rounds, turnSeconds, onTimeout = "quit" }: SharedOptions,
  answers: readonly string[] | null,
  usualRounds = 1,
): SharedOptions {
  const inForce = answers?.length ?? rounds ?? usualRounds;
  const showsRounds = opponents.length > 0 || inForce > 1 || rounds !== undefined;
  return {
    ...(showsRounds && { rounds: inForce }),
    ...(turnSeconds !== undefined && { onTimeout }),
  };
}

export function isRoundEnded(event: GameEvent): event is RoundEnded {
  return event.type === "round-ended";
}

export function answersShown({ view }: Scene<Contest>, events: readonly GameEvent[]): string[] {
  const ended = events.filter(isRoundEnded).map(({ answer }) => answer);
  return ended.length > 0 || view.answer === null ? ended : [view.answer];
}

export function pointsForGuessesLeft({ results, view }: Scene<Contest>, seat: number): number {
  return results[seat] === "won" ? 1 + view.guessesLeft : 0;
}
