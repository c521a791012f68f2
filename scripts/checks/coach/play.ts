import type { Advice, Engine, GameTypes, Step, Scene } from "../../../src/domain/games/engine";
import type { Entry } from "../../../src/domain/entries/entry";
import type { Random } from "../../../src/domain/random";
import { isRefusal } from "../../../src/domain/refusal";
import type { Lexicon, WordPool } from "../../../src/domain/entries/lexicon";
import { finish, isWork, type Work } from "../../../src/domain/work";
import { blockedIn } from "../../../src/words/blocked";
import { wordsIn } from "../../../src/words/built-in";

export interface Setup<Game extends GameTypes> {
  readonly entry: Entry;
  /** The puzzles after the first. */
  readonly later?: readonly Entry[];
  /** How the people move, if they don't follow the hints. */
  readonly person?: (scene: Scene<Game>, random: Random) => Game["move"];
  readonly options?: Partial<Game["options"]>;
  readonly list?: WordPool;
  readonly seed?: number;
  /** Runs each hint and each computer move, for example under a stopwatch. */
  readonly run?: <Result>(work: Work<Result>) => Result;
}

export interface Turn<Game extends GameTypes> {
  readonly seat: number;
  readonly scene: Scene<Game>;
  readonly move: Game["move"];
  /** Null for a move that was not hinted. */
  readonly reason: Advice<Game>["reason"] | null;
  readonly events: readonly Game["event"][];
}

export interface Playthrough<Game extends GameTypes> {
  readonly turns: readonly Turn<Game>[];
  readonly leaders: readonly number[];
  readonly view: Game["view"];
}

const MAX_TURNS = 5000;

export function seededRandom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function entryOf(answer: string, details: Partial<Entry> = {}): WordPool[number] {
  return { answer, category: null, clue: null, difficulty: "normal", ...details };
}

/** Plays one game in which people follow every hint. It throws on a refusal or an endless game. */
export function followHints<Game extends GameTypes>(
  engine: Engine<Game>,
  { entry, later = [], person, options: chosen = {}, list, seed = 0, run = finish }: Setup<Game>,
): Playthrough<Game> {
  const options = engine.configure(chosen, null);
  if (isRefusal(options)) throw new Error(`The options were refused: ${options.refused}`);
  const roles = ["maker", ...(options.opponents ?? [])];
  const lexicon: Lexicon = {
    list: list ?? null,
    builtIn: wordsIn(options.language),
    isBlocked: blockedIn(options.language),
  };
  const random = seededRandom(seed);
  const staying = roles.map((_, seat) => seat);
  const context = {
    options,
    seatCount: roles.length,
    staying,
    random,
    lexicon,
    secrets: list ?? [],
  };

  const turns: Turn<Game>[] = [];
  let step: Step<Game> = engine.start([entry, ...later], context);
  while ("turn" in step) {
    if (turns.length === MAX_TURNS) throw new Error(`"${entry.answer}" never ends`);
    const { state, turn: seat }: { state: Game["state"]; turn: number } = step;
    const scene = {
      view: engine.view(state, options, false),
      options,
      turn: seat,
      seats: roles.map((role) => ({ name: null, isComputer: role === "computer", isOpen: false })),
      isCalledOff: false,
      results: roles.map(() => null),
      ruledOut: engine.ruledOut?.(state) ?? [],
      scripts: engine.words?.scripts(state) ?? [],
    };
    const ownMove =
      roles[seat] === "computer" && engine.computerMove
        ? run(engine.computerMove(scene, seat, lexicon, random))
        : person?.(scene, random);
    const { move, reason } = ownMove
      ? { move: ownMove, reason: null }
      : run(engine.advise(scene, seat, lexicon));
    const played = engine.play(state, seat, move, context);
    const next = isWork(played) ? finish(played) : played;
    if (isRefusal(next)) {
      throw new Error(`${JSON.stringify(move)} on "${entry.answer}": ${next.detail}`);
    }
    turns.push({ seat, scene, move, reason, events: next.events });
    step = next;
  }
  return { turns, leaders: step.leaders, view: engine.view(step.state, options, true) };
}
