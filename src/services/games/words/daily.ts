import { pickDaily } from "../../../domain/entries/daily";
import type { Entry } from "../../../domain/entries/entry";
import { fingerprintOf } from "../../../domain/entries/used";
import { ENGLISH } from "../../../domain/letters/language";
import type { Refusal } from "../../../domain/refusal";
import {
  findDailyPuzzle,
  insertDailyPuzzle,
  readDailyAnswers,
} from "../../../storage/games/dailies";
import type { Parlor } from "../../core/parlor";
import { pace } from "../../core/pacing";
import { secureRandom } from "../../core/randomness";
import { write } from "../../core/write";
import { eligibleIn, type Selection, serverSource } from "./sources";

/** A date's puzzle, which is drawn and stored when it is first asked for. */
export async function getDailyPuzzle(
  parlor: Parlor,
  selection: Selection,
  date: string,
): Promise<Entry[] | Refusal> {
  const { game } = selection;
  const stored = await findDailyPuzzle(parlor.db, { game, date });
  return stored ?? parlor.queue(`daily ${game}`, () => drawDaily(parlor, selection, date));
}

function drawDaily(parlor: Parlor, selection: Selection, date: string): Promise<Entry[] | Refusal> {
  const daily = { game: selection.game, date };
  return write(parlor, null, async () => {
    const stored = await findDailyPuzzle(parlor.db, daily);
    if (stored) return { statements: [], outcome: stored };

    const pool = await eligibleIn(parlor, await serverSource(parlor, selection), selection);
    const others = await readDailyAnswers(parlor.db, daily.game);
    const entry = await pace(pickDaily(pool, date, others, secureRandom));
    // If two processes pick the same answer at once, they make the same claim. One fails, and draws
    // again.
    const fingerprint = fingerprintOf(entry.answer, ENGLISH);
    const earlierUses = others.filter(
      ({ answer }) => fingerprintOf(answer, ENGLISH) === fingerprint,
    );
    const claim = `${fingerprint} ${earlierUses.length}`;
    return { statements: [insertDailyPuzzle(daily, [entry], claim)], outcome: [entry] };
  });
}
