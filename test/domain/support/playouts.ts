import { eligibility } from "../../../src/domain/entries/eligibility";
import type { Engine } from "../../../src/domain/games/engine";
import { A_TO_Z } from "../../../src/domain/letters/letters";
import { pick } from "../../../src/domain/random";
import { finish } from "../../../src/domain/work";
import { englishWords } from "../../../src/words/built-in";
import { seededRandom, type Session, type Setup, startGame } from "./session";

// Plays any engine, knowing only what the `Engine` interface tells of it.

/** Optional: a game that is not named here is played with its defaults and the shared options. */
const OWN_OPTIONS = {
  hangman: [
    { evil: true, rounds: 2 },
    { maxWrongGuesses: 1, rounds: 3, opponents: ["local"] },
    { maxWrongGuesses: 25, language: "tr" },
  ],
  "wheel-of-fortune": [
    { rounds: 2, opponents: ["computer", "local"], wheel: [300, 0, "lose-a-turn", 1_000_000] },
    { bonusRound: true, minimumPrize: 1000 },
    { bonusRound: true, opponents: ["computer"] },
  ],
  "tic-tac-toe": [
    { difficulty: "easy", first: "o" },
    { difficulty: "medium", first: "random" },
  ],
  lingo: [
    { length: 4, maxGuesses: 12, firstLetter: false },
    { length: 8, language: "es" },
    { anyLength: true, hardMode: true },
    { anyLength: true, hardMode: true, maxGuesses: 2, opponents: ["computer", "local"] },
  ],
};

const PARTY = ["local", "computer", "invited", "local", "computer"];

/** One seat, two of each kind, and then every size of party up to six. */
export function optionsFor(engine: Engine): object[] {
  const pairs = engine.computerMove ? [["computer"], ["local"], ["invited"]] : [];
  const parties = engine.skip ? [2, 3, 4, 5].map((others) => PARTY.slice(0, others)) : [];
  return [
    {},
    ...pairs.map((opponents) => ({ opponents })),
    ...parties.map((opponents) => ({ opponents, rounds: 1 + (opponents.length % 2) })),
    ...(OWN_OPTIONS[engine.name] ?? []),
  ];
}

/** The options under which every action of a game comes up. */
const WITH_EVERY_ACTION = { "wheel-of-fortune": { bonusRound: true } };

const pools = new Map<string, string[]>();

function answersFor(engine: Engine, options): string[] {
  const key = engine.name + JSON.stringify(options);
  if (!pools.has(key)) {
    const eligible = englishWords.stocks[engine.words.stock]().filter(
      eligibility(engine.words, options),
    );
    pools.set(
      key,
      eligible.map((entry) => entry.answer),
    );
  }
  return pools.get(key);
}

export function setupFor(engine: Engine, chosen: object, seed: number): Setup {
  const setup = { options: chosen, seed, maker: "ann" };
  if (!engine.words) return setup;
  const options = engine.configure(chosen, null);
  const random = seededRandom(seed);
  const words = Array.from({ length: 40 }, () => pick(answersFor(engine, options), random));
  const answers = words.slice(0, engine.words.puzzleCount?.(options) ?? options.rounds ?? 1);
  const hasList = seed % 2 === 0 || engine.words.readsWhilePlaying?.(options) === "secrets";
  return { ...setup, answers, list: hasList ? [...new Set(words)] : undefined };
}

export function seatEveryone(engine: Engine, setup: Setup): Session {
  const session = startGame(engine.name, setup);
  while (session.game().actions.includes("join")) session.join(`guest ${session.game().version}`);
  return session;
}

export function adviceFor(session: Session) {
  const scene = session.scene();
  return finish(session.engine.advise(scene, scene.turn, session.inputs.lexicon)).move;
}

/** Sound and unsound values for a field of a move. */
function variationsOf(value: unknown): unknown[] {
  if (typeof value === "number") return [0, 1, 2, 3, 4];
  if (Array.isArray(value)) return [value, value.slice(1), [...value.slice(1), "E"], ["?"]];
  if (typeof value !== "string") return [value];
  const oddities = ["", "?", "<&>", "é", "ж"];
  if (value.length === 1) return [...A_TO_Z, ...oddities];
  return [value, value.toLowerCase(), [...value].reverse().join(""), ...oddities];
}

function mutationsOf({ action, ...body }): object[] {
  return Object.entries(body).reduce(
    (moves, [field, value]) =>
      moves.flatMap((move) => variationsOf(value).map((other) => ({ ...move, [field]: other }))),
    [{ action }],
  );
}

/** Moves to try for each action, made by mutating what the engine advises in a few games. */
export function learnMoves(engine: Engine): Map<string, object[]> {
  const moves = new Map<string, object>();
  const learned = new Set<string>();
  for (let seed = 0; seed < 4 || (seed < 40 && learned.size < engine.actions.length); seed++) {
    const session = seatEveryone(
      engine,
      setupFor(engine, WITH_EVERY_ACTION[engine.name] ?? {}, seed),
    );
    for (let turns = 0; turns < 100 && session.match().status === "active"; turns++) {
      const advice = adviceFor(session);
      for (const move of mutationsOf(advice)) moves.set(JSON.stringify(move), move);
      learned.add(advice.action);
      session.play(advice);
    }
  }
  const movesOf = (action) => [...moves.values()].filter((move) => move.action === action);
  return new Map(engine.actions.map((action) => [action, movesOf(action)]));
}

/** A player who follows the advice one time in three, and otherwise tries anything that is listed. */
export function erraticPlayer(moves: Map<string, object[]>, seed: number) {
  const random = seededRandom(-seed);
  return (session: Session) => {
    const listed = session.game().actions.filter((action) => moves.has(action));
    return random(3) === 0 ? adviceFor(session) : pick(moves.get(pick(listed, random)), random);
  };
}
