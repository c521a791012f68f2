import fc from "fast-check";
import { isRefusal } from "../../../src/domain/refusal";
import { ENGINES, titleOf } from "../../../src/domain/games/registry";
import { english } from "../../../src/wording/say";
import {
  adviceFor,
  erraticPlayer,
  learnMoves,
  optionsFor,
  seatEveryone,
  setupFor,
} from "../support/playouts";
import { resultsOf, seededRandom } from "../support/session";
import { parseXml } from "../support/xml";

// What every game must do. A game is covered as soon as it is in the registry.

const MAX_ATTEMPTS = 1000;
const GAMES_FOR_EACH_SETUP = 2;
const PRESENTATION_TAGS = ["svg", "title", "desc", "g", "rect", "circle", "path", "text"];

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const isActive = (session) => session.match().status === "active";
const looksOf = (session) => [JSON.stringify(session.game()), session.text(), session.picture()];

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

describe.each(ENGINES)("$name", (engine) => {
  let moves;
  beforeAll(() => {
    moves = learnMoves(engine);
  });

  function forAnyGame(check, numRuns = GAMES_FOR_EACH_SETUP) {
    optionsFor(engine).forEach((options, index) => {
      const setups = fc.noBias(fc.nat()).map((seed) => setupFor(engine, options, seed));
      fc.assert(fc.property(setups, check), { seed: index, numRuns, endOnFailure: true });
    });
  }

  /** Plays to the end, and calls `inspect` with each move before it is made. */
  function playOut(setup, inspect = () => {}) {
    const session = seatEveryone(engine, setup);
    const choose = erraticPlayer(moves, setup.seed);
    for (let attempts = 0; attempts < MAX_ATTEMPTS && isActive(session); attempts++) {
      const move = choose(session);
      inspect(session, move);
      session.play(move);
    }
    return session;
  }

  test("it has a title", () => {
    expect(english(titleOf(engine.name))).toMatch(/^\p{Lu}/u);
  });

  test("an action is listed exactly when it can be used, and one always is", () => {
    forAnyGame((setup) => {
      playOut(setup, (session) => {
        const isUsable = (move) => !isRefusal(session.probe(move));
        const usable = engine.actions.filter((action) => {
          if (moves.get(action).some(isUsable)) return true;
          const advice = adviceFor(session);
          return advice.action === action && isUsable(advice);
        });
        const listed = session.game().actions.filter((action) => moves.has(action));
        expect(listed).not.toEqual([]);
        expect(listed.toSorted()).toEqual(usable.toSorted());
      });
    });
  });

  test("a game ends with a result for every seat, and then takes no move", () => {
    forAnyGame((setup) => {
      const session = playOut(setup);
      const game = session.game();
      expect(game).toMatchObject({ status: "finished", turn: null, actions: ["rematch"] });
      expect(game.events.at(-1)).toMatchObject({ type: "game-ended", results: resultsOf(session) });
      expect(resultsOf(session)).not.toContain(null);
      expect(resultsOf(session).filter((result) => result === "won").length).toBeLessThan(2);
      for (const [move] of moves.values()) expect(session.play(move).refused).toBe("game-over");
    });
  });

  test("a refusal says why and changes nothing, and a move makes one version", () => {
    let refusals = 0;
    forAnyGame((setup) => {
      // Any write to a frozen game throws.
      playOut({ ...setup, store: deepFreeze }, (session, move) => {
        const outcome = session.probe(move);
        if (isRefusal(outcome)) {
          refusals += 1;
          expect(english(outcome.detail)).toMatch(/\S.*[.!]$/);
        } else {
          const version = session.match().version + 1;
          expect(outcome.match.version).toBe(version);
          expect([...new Set(outcome.events.map((event) => event.version))]).toEqual([version]);
        }
      });
    });
    expect(refusals).toBeGreaterThan(0);
  });

  test("the same seed gives the same game, whether or not it is stored as JSON on the way", () => {
    forAnyGame((setup) => {
      const stored = seatEveryone(engine, { ...setup, store: throughJson });
      const kept = playOut(setup, (session, move) => {
        expect(stored.match()).toStrictEqual(session.match());
        stored.play(move);
      });
      expect(looksOf(stored)).toEqual(looksOf(kept));
    });
  });

  test("a hint is a legal move with a reason, and leaves the board as it was", () => {
    forAnyGame((setup) => {
      if (setup.options.opponents?.includes("invited")) return;
      playOut(setup, (session) => {
        const { state, turn } = session.game();
        const hinted = session.hint();
        const [{ type, seat, action, body, reason }] = hinted.events;
        expect([type, seat, hinted.state, hinted.message]).toEqual(["hint", turn, state, reason]);
        expect(reason).not.toBe("");
        expect(session.probe({ action, ...body }).refused).toBeUndefined();
      });
    }, 1);
  });

  test("every position has a message, text and a self-contained picture", () => {
    function inspect(session) {
      const [json, text, picture] = looksOf(session);
      expect(session.game().message).not.toBe("");
      expect(json + text + picture).not.toMatch(/undefined|NaN|Infinity|\[object/);

      const elements = parseXml(picture);
      const [{ attributes }, title, description] = elements;
      expect(attributes).toMatchObject({ role: "img", xmlns: "http://www.w3.org/2000/svg" });
      expect(attributes.viewBox).toBe(`0 0 ${attributes.width} ${attributes.height}`);
      expect(title).toMatchObject({
        name: "title",
        text: expect.stringContaining(english(titleOf(engine.name))),
      });
      expect(description).toMatchObject({ name: "desc", text: expect.stringMatching(/\w/) });
      expect(elements.filter(({ name }) => !PRESENTATION_TAGS.includes(name))).toEqual([]);
      const names = elements.flatMap((element) => Object.keys(element.attributes));
      expect(names.filter((name) => /^(style|class|href|on)/.test(name))).toEqual([]);
    }
    forAnyGame((setup) => inspect(playOut(setup, inspect)), 1);
  });

  if (!engine.words) return;

  test("games that differ in a hidden letter look the same until a move names it", () => {
    const play = jest.spyOn(engine, "play");
    /** Every move that a turn brings, the computers' included. */
    function movesAfter(session, move) {
      play.mockClear();
      session.play(move);
      return play.mock.calls.map(([, , made]) => made);
    }

    let compared = 0;
    forAnyGame((setup) => {
      // Such a game has no fixed answer to hide.
      const options = engine.configure(setup.options, null);
      if (engine.words.readsWhilePlaying?.(options) === "secrets") return;
      const { answers, namesEither } = changeHiddenLetter(setup.answers, setup.seed);
      const twins = [setup, { ...setup, answers }].map((each) => seatEveryone(engine, each));
      const choose = erraticPlayer(moves, setup.seed);

      while (isActive(twins[0])) {
        expect(looksOf(twins[1])).toEqual(looksOf(twins[0]));
        expect(twins[1].hint()).toEqual(twins[0].hint());
        compared += 1;

        const move = choose(twins[0]);
        const [made, madeInTwin] = twins.map((twin) => movesAfter(twin, move));
        const blind = made.findIndex(namesEither) + 1 || undefined;
        expect(madeInTwin.slice(0, blind)).toEqual(made.slice(0, blind));
        if (blind || twins.some(givesLettersAway)) return;
      }
      expect(twins[1].match().status).toBe("finished");
    }, 4);
    play.mockRestore();
    expect(compared).toBeGreaterThanOrEqual(optionsFor(engine).length);
  });

  test("games that differ in their last puzzle look the same until its round begins", () => {
    let compared = 0;
    forAnyGame((setup) => {
      const last = setup.answers.length;
      if (last === 1 || setup.options.evil) return;
      const other = setupFor(engine, setup.options, setup.seed + 1).answers[0];
      const answers = setup.answers.with(-1, other);
      const twins = [setup, { ...setup, answers }].map((each) => seatEveryone(engine, each));
      const choose = erraticPlayer(moves, setup.seed);
      while (twins[0].game().state.round < last) {
        expect(looksOf(twins[1])).toEqual(looksOf(twins[0]));
        compared += 1;
        if (!isActive(twins[0])) return;
        expect(adviceFor(twins[1])).toEqual(adviceFor(twins[0]));
        const move = choose(twins[0]);
        for (const twin of twins) twin.play(move);
      }
    });
    expect(compared).toBeGreaterThan(0);
  });

  test("a game ends whoever quits or runs out of time along the way", () => {
    forAnyGame((setup) => {
      const options = { ...setup.options, turnSeconds: 30, onTimeout: "pass" };
      const session = seatEveryone(engine, { ...setup, options });
      const choose = erraticPlayer(moves, setup.seed);
      const random = seededRandom(setup.seed);
      for (let attempts = 0; attempts < MAX_ATTEMPTS && isActive(session); attempts++) {
        const { turn, seats } = session.game();
        expect(seats[turn]).toMatchObject({ kind: "human", result: null });
        const fate = random(12);
        if (fate === 0) session.quit();
        else if (fate < 4) session.timeOut();
        else session.play(choose(session));
      }
      expect(session.game().status).toBe("finished");
      expect(resultsOf(session)).not.toContain(null);
    }, 1);
  });
});

/** The rules show the word of a round that has ended, and a letter for a steal. */
function givesLettersAway(session) {
  return session.game().events.some(({ type }) => ["round-ended", "steal-offered"].includes(type));
}

/**
 * Swaps one letter of the answers for another. A game may show the first letter, and whether a
 * vowel or a consonant is hidden, so those stay.
 */
function changeHiddenLetter(answers, seed) {
  const letters = answers[0].slice(1).match(/[A-Z]/g);
  const from = letters[seed % letters.length];
  const to = [...("AEIOU".includes(from) ? "UO" : "QZ")].find((letter) => letter !== from);
  return {
    answers: answers.map((answer) => answer[0] + answer.slice(1).replaceAll(from, to)),
    namesEither: ({ action, ...body }) =>
      new RegExp(`[${from}${to}]`, "i").test(Object.values(body).join().normalize("NFD")),
  };
}
