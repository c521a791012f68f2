import { setTimeout as sleep } from "node:timers/promises";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Notice, Statement } from "../../storage/driver";
import type { Refusals } from "../../storage/guards";
import type { Parlor } from "./parlor";
import { keepingTurns, type WaitTurn } from "./queue";
import { findOutcome, keepOutcome, type Keyed, type Outcome } from "./receipts";

// The one way to write: read, decide, and store behind guards. If another writer came first, begin again.

// Each conflict means that someone else's write was stored, so it is worth trying for a while.
export const MAX_ATTEMPTS = 60;
const LONGEST_PAUSE_MS = 40;
const CONFLICT = Symbol("conflict");

const KEPT_CHANGING = refuse("conflict", message("retry.conflict"));

/** What is stored together, or not at all. */
export interface Batch {
  readonly statements: readonly Statement[];
  readonly notices?: readonly Notice[];
  /** The ids of the games and players whose rows it changes, as in `Driver.commit`. */
  readonly about?: readonly string[];
  readonly onStored?: () => void;
  /** After any other guard fails, the write is planned again. */
  readonly refusals?: Refusals;
}

export interface Write<Result, Kept = never> extends Batch {
  readonly outcome: Result;
  /** What a repeat of the request is given, if that is less than the outcome. */
  readonly receipt?: Kept;
}

type Planner<Planned> = (waitTurn: WaitTurn) => Planned | Refusal | Promise<Planned | Refusal>;

/** Plans a write and stores it. With an `Idempotency-Key` it is stored once, and a repeat gets its receipt. */
export async function write<Result extends Outcome, Kept extends Outcome = never>(
  parlor: Parlor,
  keyed: Keyed | null,
  plan: Planner<Write<Result, Kept>>,
): Promise<Result | Kept | Refusal> {
  const findEarlier = () => findOutcome<Result | Kept>(parlor, keyed);
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    // A key that has been used fails the write, so looking first only saves work.
    const earlier = keyed && !(attempt === 1 && keyed.isProbablyNew) && (await findEarlier());
    if (earlier) return earlier;

    const result = await keepingTurns(parlor.queue, async (waitTurn) => {
      const planned = await plan(waitTurn);
      // The cause may be this very request, if it was sent twice.
      if (isRefusal(planned)) return (await findEarlier()) ?? planned;
      return store(parlor, keyed, planned);
    });
    if (result !== CONFLICT) return result;
    if (attempt > 1) await sleep(Math.random() * Math.min(attempt * 5, LONGEST_PAUSE_MS));
  }
  return KEPT_CHANGING;
}

async function store<Result extends Outcome, Kept extends Outcome>(
  parlor: Parlor,
  keyed: Keyed | null,
  { statements, notices = [], about, onStored, refusals, outcome, receipt }: Write<Result, Kept>,
): Promise<Result | Refusal | typeof CONFLICT> {
  // The receipt comes first, so that a repeat fails on it and not on a later guard.
  const all = keyed ? [keepOutcome(parlor, keyed, receipt ?? outcome), ...statements] : statements;
  const allAbout = about && keyed ? [...about, keyed.scope || keyed.key] : about;
  const failedGuard = all.length > 0 ? await parlor.db.commit(all, notices, allAbout) : null;
  if (failedGuard) return refusals?.[failedGuard] ?? CONFLICT;
  onStored?.();
  for (const notice of notices) parlor.watchers.notify(notice);
  return outcome;
}

/** A write with no outcome. It returns its refusal, if there is one. */
export async function change(parlor: Parlor, plan: Planner<Batch>): Promise<Refusal | null> {
  const stored = await write(parlor, null, async (waitTurn) => {
    const planned = await plan(waitTurn);
    return isRefusal(planned) ? planned : { ...planned, outcome: {} };
  });
  return isRefusal(stored) ? stored : null;
}

/** A write that has no caller who could be told to try again. Says whether the plan had anything to store. */
export async function mustChange(parlor: Parlor, plan: Planner<Batch>): Promise<boolean> {
  let hasStatements = false;
  const refusal = await change(parlor, async (waitTurn) => {
    const planned = await plan(waitTurn);
    hasStatements = !isRefusal(planned) && planned.statements.length > 0;
    return planned;
  });
  if (refusal) throw new Error(`A write could not be stored: ${refusal.refused}`);
  return hasStatements;
}
