import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Notice, Statement } from "../../storage/driver";
import type { Guard } from "../../storage/guards";
import type { Parlor } from "./parlor";
import { findOutcome, keepOutcome, type Keyed, type Outcome } from "./receipts";
import { CONFLICT, untilStored } from "./retry";

/** What is stored together, or not at all. */
export interface Batch {
  readonly statements: readonly Statement[];
  readonly notices?: readonly Notice[];
  readonly onStored?: () => void;
}

export interface Write<Result> extends Batch {
  readonly outcome: Result;
  /** The answer when one of these guards fails. After any other, the write is planned again. */
  readonly refusals?: Partial<Record<Guard, Refusal>>;
}

/** Null once the batch is durable and its topics are woken; else the guard that failed. */
export async function commit({ db, watchers }: Parlor, batch: Batch): Promise<Guard | null> {
  const { statements, notices = [], onStored } = batch;
  const conflict = statements.length > 0 ? await db.commit(statements, notices) : null;
  if (conflict) return conflict;
  onStored?.();
  for (const notice of notices) watchers.notify(notice);
  return null;
}

/**
 * Plans a write and stores it, once for each `Idempotency-Key`: a repeat gets the first outcome, and
 * plans nothing. So whoever calls this has authorized the request already.
 */
export function write<Result extends Outcome>(
  parlor: Parlor,
  keyed: Keyed | null,
  plan: () => Write<Result> | Refusal | Promise<Write<Result> | Refusal>,
): Promise<Result | Refusal> {
  const earlier = () => findOutcome<Result>(parlor, keyed);
  return untilStored(async () => {
    const repeated = await earlier();
    if (repeated) return repeated;
    const planned = await plan();
    // A twin of this request may just have taken the last place.
    if (isRefusal(planned)) return (await earlier()) ?? planned;

    // The receipt comes first, so that a twin fails on it and not on a later guard.
    const receipt = keyed ? [keepOutcome(parlor, keyed, planned.outcome)] : [];
    const statements = [...receipt, ...planned.statements];
    const conflict = await commit(parlor, { ...planned, statements });
    return conflict ? (planned.refusals?.[conflict] ?? CONFLICT) : planned.outcome;
  });
}

/** A write that has nothing to tell but whether it was refused. */
export async function change(
  parlor: Parlor,
  plan: () =>
    Omit<Write<never>, "outcome"> | Refusal | Promise<Omit<Write<never>, "outcome"> | Refusal>,
): Promise<Refusal | null> {
  const stored = await write(parlor, null, async () => {
    const planned = await plan();
    return isRefusal(planned) ? planned : { ...planned, outcome: {} };
  });
  return isRefusal(stored) ? stored : null;
}
