import { pickDaily } from "../../../domain/entries/daily";
import type { Entry } from "../../../domain/entries/entry";
import { fingerprintOf } from "../../../domain/entries/used";
import { ENGLISH } from "../../../domain/letters/language";
import { type Refusal, refuse } from "../../../domain/refusal";
import {
  type Daily,
  findDailyPuzzle,
  insertDailyPuzzle,
  readDailyAnswers,
} from "../../../storage/games/dailies";
import { wordsIn } from "../../../words/built-in";
import { noWordsIn } from "../../../words/built-in/languages";
import type { Parlor } from "../../core/parlor";
import { pace } from "../../core/pacing";
import { secureRandom } from "../../core/randomness";
import { write } from "../../core/write";
import { eligibleIn, type Selection, serverSource } from "./sources";

/** Each built-in language has its own puzzle, which its regions share. */
export function dailyOf({ game, options }: Selection, date: string): Daily | Refusal {
  const { language = ENGLISH } = options;
  const words = wordsIn(language);
  if (!words) return refuse("no-matching-word", noWordsIn(language));
  return { game, language: words.language, date };
}

/** A date's puzzle, which is drawn and stored when it is first asked for. */
export async function getDailyPuzzle(
  parlor: Parlor,
  selection: Selection,
  daily: Daily,
): Promise<Entry[] | Refusal> {
  const stored = await findDailyPuzzle(parlor.db, daily);
  return stored ?? parlor.queue(`daily ${daily.game}`, () => drawDaily(parlor, selection, daily));
}

function drawDaily(parlor: Parlor, selection: Selection, daily: Daily): Promise<Entry[] | Refusal> {
  const { date, language } = daily;
  return write(parlor, null, async () => {
    const stored = await findDailyPuzzle(parlor.db, daily);
    if (stored) return { statements: [], outcome: stored };

    const pool = await eligibleIn(parlor, await serverSource(parlor, selection), selection);
    const others = await readDailyAnswers(parlor.db, daily);
    const entry = await pace(pickDaily(pool, date, others, secureRandom));
    // If two processes pick the same answer at once, they make the same claim. One fails, and draws
    // again.
    const fingerprint = fingerprintOf(entry.answer, language);
    const earlierUses = others.filter(
      ({ answer }) => fingerprintOf(answer, language) === fingerprint,
    );
    const claim = `${fingerprint} ${earlierUses.length}`;
    return { statements: [insertDailyPuzzle(daily, [entry], claim)], outcome: [entry] };
  });
}
