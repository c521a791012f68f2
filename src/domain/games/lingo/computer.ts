import { wordsShaped } from "../../coach/word-index";
import type { Lexicon } from "../../entries/lexicon";
import { alphabetOf } from "../../letters/alphabet";
import { characters, HIDDEN } from "../../letters/letters";
import { isWrittenIn, LATIN } from "../../letters/scripts";
import { pick, type Random } from "../../random";
import { select, type Work } from "../../work";
import type { Scene } from "../engine";
import { stillOpen, suggestibleWords } from "./dictionary";
import { demandsOf } from "./hard-mode";
import { advise, preferEveryday } from "./strategy";
import type { Lingo } from "./types";
import { unmasked } from "./view";

// A computer player is held back, so that a child can beat it. It reads no clue, and takes the
// coach's advice only now and then. Its other guesses are careless.
const ADVISED_ONE_IN = 6;
const LETTERS_KEPT_IN_MIND = 2;

export function* computerMove(
  scene: Scene<Lingo>,
  seat: number,
  lexicon: Lexicon,
  random: Random,
): Work<Lingo["move"]> {
  const careless = random(ADVISED_ONE_IN) > 0 ? yield* carelessWords(unmasked(scene), lexicon) : [];
  if (careless.length > 0) return { action: "guess", word: pick(careless, random).text };
  return (yield* advise({ ...scene, view: { ...scene.view, clue: null } }, seat, lexicon)).move;
}

/** Legal guesses that have the first few of the letters that show, whatever the other marks say. */
function* carelessWords({ view, options, scripts }: Scene<Lingo>, lexicon: Lexicon) {
  const alphabet = alphabetOf(options.language);
  const cells = characters(alphabet.fold(view.pattern));
  const kept = [...cells.keys()]
    .filter((at) => cells[at] !== HIDDEN)
    .slice(0, LETTERS_KEPT_IN_MIND);
  const builtIn = scripts.includes(LATIN) ? lexicon.builtIn : null;
  const known = builtIn
    ? yield* suggestibleWords(builtIn, cells.length)
    : yield* wordsShaped(view.pattern, lexicon.list ?? [], alphabet);
  const alike = yield* select(
    known,
    ({ keys, text }) => kept.every((at) => keys[at] === cells[at]) && isWrittenIn(scripts, text),
  );
  const demands = options.hardMode ? demandsOf(view.guesses, alphabet) : [];
  const open = yield* stillOpen(alike, view.guesses, demands, alphabet);
  return builtIn ? yield* preferEveryday(open, builtIn, alphabet) : open;
}
