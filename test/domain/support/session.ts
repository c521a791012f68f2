import { createHash } from "node:crypto";
import { eligibility } from "../../../src/domain/entries/eligibility";
import type { RatedEntry } from "../../../src/domain/entries/entry";
import { toPuzzleCase } from "../../../src/domain/letters/letters";
import type { Change } from "../../../src/domain/match/match";
import { openMatch } from "../../../src/domain/match/open";
import { policyFor } from "../../../src/domain/match/policy";
import { show } from "../../../src/domain/match/public-game";
import { quit, timeOut } from "../../../src/domain/match/quit";
import { newScores, type Score } from "../../../src/domain/match/scores";
import { firstSeats, makerAgainst } from "../../../src/domain/match/seating";
import { planRematch } from "../../../src/domain/match/series";
import { giveHint, makeMove } from "../../../src/domain/match/turns";
import { accept, join } from "../../../src/domain/match/waiting";
import { isRefusal } from "../../../src/domain/refusal";
import { engineNamed } from "../../../src/domain/games/registry";
import { finish } from "../../../src/domain/work";
import { blockedIn } from "../../../src/words/blocked";
import { gameInWords } from "../../../src/wording/games/narration";
import { wordingOf } from "../../../src/wording/games/registry";
import { english } from "../../../src/wording/say";
import { wordsIn } from "../../../src/words/built-in";
import { maskOffensive } from "../../../src/words/offensive";
import { keyboardFor } from "../../../src/words/built-in/keyboards";

export const START_OF_PLAY = Date.UTC(2030, 0, 1);

export interface Setup {
  /** The puzzles, in the order in which they come. */
  readonly answers?: readonly string[];
  readonly category?: string;
  readonly clue?: string;
  readonly list?: readonly string[];
  readonly options?: object;
  readonly seed?: number;
  readonly maker?: string;
  readonly ranked?: boolean;
  /** What happens to the game between moves, as storage would do it. */
  readonly store?: (change: Change) => Change;
}

export type Session = ReturnType<typeof startGame>;

export function seededRandom(seed: number) {
  let draws = 0;
  return (bound: number) =>
    createHash("sha256").update(`${seed}:${draws++}`).digest().readUInt32BE() % bound;
}

export function entryOf(answer: string): RatedEntry {
  return { answer, category: null, clue: null, difficulty: "normal" };
}

/** One game played through `src/domain/match`, with no storage or HTTP, and read in English. */
export function startGame(name: string, setup: Setup = {}, rematch?) {
  const {
    answers = [],
    category = null,
    clue = null,
    maker = null,
    store = (kept) => kept,
  } = setup;
  const engine = engineNamed(name);
  const options = rematch?.plan.options ?? engine.configure(setup.options ?? {}, null);
  if (isRefusal(options)) throw new Error(english(options.detail));

  const list = setup.list?.map(entryOf) ?? null;
  const seeded = seededRandom(setup.seed ?? 0);
  const rigged: number[] = [];
  const inputs = {
    now: START_OF_PLAY,
    random: (bound) => rigged.shift() ?? seeded(bound),
    makeInvite: () => "invite",
    maskOffensive,
    lexicon: { list, builtIn: wordsIn(options.language), isBlocked: blockedIn(options.language) },
    secrets: list?.filter(eligibility(engine.words, options)) ?? [],
  };
  const seats = firstSeats(makerAgainst(maker, options.opponents));
  const plan = rematch?.plan ?? {
    game: name,
    ownerId: maker,
    groupId: null,
    origin: null,
    policy: policyFor(seats, setup.ranked ?? false, { onTimeout: options.onTimeout }),
    seats,
    options,
    seed: null,
    wordListId: null,
    preset: false,
    previousId: null,
    used: [],
  };
  const entries = answers.map((answer) => ({
    answer: toPuzzleCase(answer, options.language ?? "en"),
    category,
    clue,
  }));
  const opening = { id: "game", plan, entries, ...rematch };
  let change = store(finish(openMatch(opening, inputs)));
  const scores: Score[] = [];
  const shownTo = (viewerId) =>
    show(change, {
      viewerId,
      names: new Map([["ann", "Ann"]]),
      canRematch: true,
      joinCodeOf: () => "CODE",
      keyboardFor,
    });

  /** Gives the refusal, or else the game as it now stands. */
  function commit(work) {
    const outcome = finish<Change>(work);
    if (outcome === null) return outcome;
    if (isRefusal(outcome)) return { ...outcome, detail: english(outcome.detail) };
    scores.push(...newScores(change.match, outcome.match));
    change = store(outcome);
    return gameInWords(shownTo(null), english);
  }
  const onTurn = () => change.match.seats[change.match.turn].playerId ?? maker;

  return {
    engine,
    inputs,
    scores,
    match: () => change.match,
    game: (viewer = null) => gameInWords(shownTo(viewer), english),
    scene: () => shownTo(null).scene,
    text: () => wordingOf(name).text(shownTo(null).scene, english).join("\n"),
    picture: (theme?) => wordingOf(name).picture(shownTo(null).scene, english, theme),
    /** Fixes the next random draws. */
    rig: (...draws) => rigged.push(...draws),
    /** What a move would give, without making it. */
    probe: (move) => finish(makeMove(change.match, onTurn(), move, { ...inputs, random: () => 0 })),
    play: (move, player = onTurn()) => commit(makeMove(change.match, player, move, inputs)),
    hint: (player = onTurn()) => commit(giveHint(change.match, player, inputs)),
    quit: (player = onTurn()) => commit(quit(change.match, player, inputs)),
    join: (player) => commit(join(change.match, player, inputs)),
    accept: (player) => commit(accept(change.match, player, inputs)),
    timeOut: () => commit(timeOut(change.match, inputs)),
    rematch: (changes: Setup = {}, askedBy?: string) =>
      startGame(name, { ...setup, ...changes }, { plan: planRematch(change.match), askedBy }),
  };
}

export const resultsOf = (session: Session) => session.game().seats.map((seat) => seat.result);

/** A game as a console would show it, move by move. */
export function transcript(session: Session, moves: readonly object[]): string {
  const screen = () => {
    const { message, actions } = session.game();
    return `${message}\n${session.text()}\n[${actions.join(", ")}]`;
  };
  const opening = screen();
  const replies = moves.map((move) => {
    const outcome = session.play(move);
    const reply = isRefusal(outcome) ? `${outcome.refused}: ${outcome.detail}` : screen();
    return `> ${Object.values(move).join(" ")}\n${reply}`;
  });
  return [opening, ...replies].join("\n\n");
}
