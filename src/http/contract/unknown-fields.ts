import { distance } from "fastest-levenshtein";
import { type Message, message } from "../../domain/message";

/** What newcomers call a field, and the names that they may mean, likeliest first. */
const OTHER_NAMES = new Map(
  Object.entries({
    answer: ["word"],
    attempts: ["maxWrongGuesses", "maxGuesses"],
    char: ["letter"],
    character: ["letter"],
    consonant: ["letter"],
    guess: ["letter", "word", "answer"],
    guesses: ["maxWrongGuesses", "maxGuesses"],
    hint: ["clue"],
    level: ["difficulty", "vocabulary"],
    lives: ["maxWrongGuesses", "maxGuesses"],
    maxguesses: ["maxWrongGuesses"],
    maxwrongguesses: ["maxGuesses"],
    page: ["cursor"],
    phrase: ["answer"],
    players: ["opponents"],
    puzzle: ["answer"],
    secret: ["answer"],
    solution: ["answer"],
    theme: ["category"],
    topic: ["category"],
    tries: ["maxWrongGuesses", "maxGuesses"],
    username: ["name"],
    vowel: ["letter"],
    word: ["answer"],
    x: ["column"],
    y: ["row"],
  }),
);

const SHORTEST_ABBREVIATION = 3;
const LETTERS_PER_SLIP = 4;

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** The known name that `typed` stands for: another word for it, a slip of the keys, or its start. */
function likelyName(typed: string, known: readonly string[]): string | undefined {
  const wanted = plain(typed);
  const isSlip = (name: string) => {
    const slips = Math.ceil(name.length / LETTERS_PER_SLIP);
    return Math.abs(name.length - wanted.length) <= slips && distance(wanted, plain(name)) <= slips;
  };
  return (
    known.find((name) => plain(name) === wanted) ??
    OTHER_NAMES.get(wanted)?.find((name) => known.includes(name)) ??
    known.find(isSlip) ??
    known.find((name) => wanted.length >= SHORTEST_ABBREVIATION && plain(name).startsWith(wanted))
  );
}

/** `field` is the whole way to the stray, such as `members[0].nmae`, and `typed` its last part. */
export function unknownField(field: string, typed: string, known: readonly string[]): Message {
  const likely = likelyName(typed, known);
  if (likely) return message("field.unknown-but-like", { field, likely });
  return known.length > 0
    ? message("field.unknown-among", { field, known })
    : message("field.unknown", { field });
}

export function unknownParameter(
  field: string,
  known: readonly string[],
  inBody: readonly string[],
): Message {
  if (inBody.includes(field)) return message("field.belongs-in-body", { field });
  const likely = likelyName(field, known);
  return likely
    ? message("field.unknown-parameter-but-like", { field, likely })
    : message("field.unknown-parameter", { field });
}
