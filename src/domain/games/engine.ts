import type { Entry, RatedEntry } from "../entries/entry";
import type { Script } from "../letters/scripts";
import type { Message } from "../message";
import type { Random } from "../random";
import type { Refusal } from "../refusal";
import type { Lexicon, MaskOffensive, VocabularyLevel, WordPool } from "../entries/lexicon";
import type { Work } from "../work";

export type Result = "won" | "lost" | "drawn";
export type Opponent = "computer" | "invited" | "local";
export type Stock = "common" | "themed" | "phrases";

/** Options that mean the same in every game that takes them. */
export interface SharedOptions {
  readonly language?: string;
  readonly category?: string;
  readonly vocabulary?: VocabularyLevel;
  readonly clue?: string;
  readonly daily?: string;
  readonly opponents?: readonly Opponent[];
  readonly turnSeconds?: number;
  readonly onTimeout?: "quit" | "pass";
  readonly rounds?: number;
}

export interface GameMove {
  readonly action: string;
}

export interface GameEvent {
  readonly type: string;
}

/** The types that make up one game. `state` holds the secrets; `view` is what anyone may see. */
export interface GameTypes {
  readonly options: SharedOptions;
  readonly state: unknown;
  readonly view: unknown;
  readonly move: GameMove;
  readonly event: GameEvent;
}

export interface Context<Game extends GameTypes> {
  readonly options: Game["options"];
  readonly seatCount: number;
  /** The seats that are filled and have not quit, in order. */
  readonly staying: readonly number[];
  /** The seats that nobody took. */
  readonly empty?: readonly number[];
  /** The seat that opens the first round, unless an option says who does. Seat 0 if left out. */
  readonly opener?: number;
  readonly random: Random;
  readonly lexicon: Lexicon;
  /** The entries that the options allow as answers. Empty unless `words.readsWhilePlaying` asks for it. */
  readonly secrets: WordPool;
  /** For what a player typed, before others see it. Absent in a game that is played alone. */
  readonly maskOffensive?: MaskOffensive;
}

/** A game goes on with `turn`, or ends with `leaders`: one wins, several draw, and the rest lose. */
export type Step<Game extends GameTypes> = {
  readonly state: Game["state"];
  readonly events: readonly Game["event"][];
} & ({ readonly turn: number } | { readonly leaders: readonly number[] });

export interface Occupant {
  /** Null for a computer, an open seat and anyone without a name. */
  readonly name: string | null;
  readonly isComputer: boolean;
  readonly isOpen: boolean;
}

/** All that a spectator knows. Text, pictures, hints and computer players get nothing more. */
export interface Scene<Game extends GameTypes> {
  readonly view: Game["view"];
  readonly options: Game["options"];
  readonly turn: number | null;
  readonly isCalledOff: boolean;
  readonly seats: readonly Occupant[];
  /** By seat. */
  readonly results: readonly (Result | null)[];
  /** The wrong solutions or words that were tried on this puzzle, in order, and never masked. */
  readonly ruledOut: readonly string[];
  /** Those that the answer is written in; none in a game without words. */
  readonly scripts: readonly Script[];
}

export interface Advice<Game extends GameTypes> {
  readonly move: Game["move"];
  /** It is stored in the game's history, so a `hint.` key and its parameters can never be removed. */
  readonly reason: Message;
}

/** How a word game gets its puzzles. */
export interface WordRules<Game extends GameTypes> {
  readonly stock: Stock;
  /** Drawn from instead when a category is chosen. A game without one takes no category. */
  readonly categoryStock?: Stock;
  /** The options that say how any one puzzle is played, and those that only narrow a draw. */
  readonly optionNames: {
    readonly playing: readonly string[];
    readonly drawing: readonly string[];
  };
  /** How many different puzzles a game needs; one for each round if left out. */
  puzzleCount?(options: Game["options"]): number;
  /** Why this game can't play an answer that has letters, or null if it can. */
  objection?(answer: string): Message | null;
  /** Whether an entry is of the kind that the options ask for, the category aside. */
  suits?(entry: RatedEntry, options: Game["options"]): boolean;
  /** The options in force, where some depend on the puzzle that is being played. */
  optionsFor?(state: Game["state"], options: Game["options"]): Game["options"];
  /** The words that `play` needs in its context. They are loaded only when asked for. */
  readsWhilePlaying?(options: Game["options"]): "list" | "secrets" | null;
  /** The scripts of the answer. Anyone may know them, so only a new round may change them. */
  scripts(state: Game["state"]): readonly Script[];
  /** The answers that a finished game came to show, in order. `events` are all of its own. */
  answers(scene: Scene<Game>, events: readonly Game["event"][]): readonly string[];
  /** The wrong letters, wrong solutions and wrong words so far, on this puzzle. */
  misses(scene: Scene<Game>): number;
}

/** The rules of a game. Every function is pure, and `state` must survive JSON. */
export interface Engine<Game extends GameTypes = GameTypes> {
  readonly name: string;
  readonly actions: readonly Game["move"]["action"][];
  readonly words?: WordRules<Game>;

  /** Applies the defaults and refuses conflicts. `answers` are those that the maker set, if any. */
  configure(
    chosen: Partial<Game["options"]>,
    answers: readonly string[] | null,
  ): Game["options"] | Refusal;
  /** The defaults that are different among strangers. */
  readonly strangersDefaults?: Partial<Game["options"]>;
  rematchOptions?(options: Game["options"]): Game["options"];
  start(entries: readonly Entry[], context: Context<Game>): Step<Game>;
  /** A move that has to search many words returns `Work`. */
  play(
    state: Game["state"],
    seat: number,
    move: Game["move"],
    context: Context<Game>,
  ): Step<Game> | Refusal | Work<Step<Game> | Refusal>;
  /** The seat on turn is passed over, and the others play on. Needed with more than two seats. */
  skip?(state: Game["state"], seat: number, context: Context<Game>): Step<Game>;
  /** Too few are left to play on. If left out, the seats that stayed lead. */
  abandon?(state: Game["state"], context: Context<Game>): Step<Game>;
  /** Needed by a game that has several rounds. */
  hasRoundBeenWon?(state: Game["state"]): boolean;
  /** Whether play goes on although the results are fixed. `abandon` then gives those results. */
  isDecided?(state: Game["state"]): boolean;

  view(state: Game["state"], options: Game["options"], isOver: boolean): Game["view"];
  /** A view without what must not be seen before play begins. */
  mask?(view: Game["view"]): Game["view"];
  ruledOut?(state: Game["state"]): readonly string[];
  /** The actions that are open now; all of `actions` if left out. */
  openActions?(scene: Scene<Game>, seat: number): readonly Game["move"]["action"][];
  points(scene: Scene<Game>, seat: number): number;

  advise(scene: Scene<Game>, seat: number, lexicon: Lexicon): Work<Advice<Game>>;
  computerMove?(
    scene: Scene<Game>,
    seat: number,
    lexicon: Lexicon,
    random: Random,
  ): Work<Game["move"]>;

  /** The mark that a seat plays, such as X. A player without a name goes by it. */
  readonly markOf?: (seat: number) => string;
}
