import type { Change, Match } from "../../domain/match/match";
import type { Shown } from "../../domain/match/public-game";
import { peopleIn, playerOnTurn } from "../../domain/match/seats";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Notice, Statement } from "../../storage/driver";
import { findMatch, findMatchInPlay } from "../../storage/games/read";
import { topicOf } from "../core/live/topics";
import type { Decision, Parlor, Player, Update } from "../core/parlor";
import type { WaitTurn } from "../core/queue";
import type { Keyed } from "../core/receipts";
import { type Batch, mustChange, write } from "../core/write";
import { present } from "./present";
import { getGame } from "./read";

// Every change to a game is stored here, in one write with all that the features make of it.

/** The answer to a request that starts a game or acts on one. */
export interface Played extends Shown {
  /** Whether the request made this game. */
  readonly isNew: boolean;
}

/** All that an `Idempotency-Key` keeps of that answer. */
interface GameReceipt {
  readonly id: string;
  readonly version: number;
  readonly isNew: boolean;
}

interface Requester {
  /** Null if the answer may be a game of any kind. */
  readonly game: string | null;
  readonly caller: Player | null;
  readonly keyed: Keyed | null;
}

export function changing(before: Match, change: Change): Decision {
  return { updates: [{ before, change }], reply: change, isNew: false };
}

export function creating(change: Change, alongside?: readonly Statement[]): Decision {
  return { updates: [{ before: null, change }], reply: change, isNew: true, alongside };
}

export function onlyShowing(reply: Change): Decision {
  return { updates: [], reply, isNew: false };
}

export function endsGame({ before, change }: Update): boolean {
  return change.match.status === "finished" && before?.status !== "finished";
}

/** Stores what is decided, and only then answers. A retry gets the game as it stands now. */
export async function storeDecision(
  parlor: Parlor,
  { game, caller, keyed }: Requester,
  decide: (waitTurn: WaitTurn) => Promise<Decision | Refusal>,
): Promise<Played | Refusal> {
  const stored = await write<Played, GameReceipt>(parlor, keyed, async (waitTurn) => {
    const decision = await decide(waitTurn);
    if (isRefusal(decision)) return decision;
    const { batch, reply } = await batchOf(parlor, decision, waitTurn);
    const [{ id, version }, { isNew }] = [reply.match, decision];
    // Made before the commit, so that nothing can fail once the move is stored.
    const outcome = Object.assign(await present(parlor, reply, caller), { isNew });
    return Object.assign(batch, { outcome, receipt: { id, version, isNew } });
  });
  if (isRefusal(stored) || "game" in stored) return stored;
  const kind = game ?? (await findMatch(parlor.db, stored.id))?.game ?? "";
  const current = await getGame(parlor, { game: kind, id: stored.id, caller }, stored.version - 1);
  return isRefusal(current) ? current : { ...current, isNew: stored.isNew };
}

/** For a change that no request waits for. `rule` gives null to leave the game as it is, and so does this. */
export async function changeGame(
  parlor: Parlor,
  id: string,
  rule: (match: Match) => Change | null | Promise<Change | null>,
): Promise<Change | null> {
  let change: Change | null = null;
  await mustChange(parlor, async (waitTurn) => {
    const before = await findMatchInPlay(parlor.db, id);
    change = before ? await rule(before) : null;
    if (!before || !change) return { statements: [] };
    return (await batchOf(parlor, changing(before, change), waitTurn)).batch;
  });
  return change;
}

/** The write for a decision, and its reply once the features have added to it. */
export async function batchOf(
  parlor: Parlor,
  { updates, reply, alongside = [], refusals }: Decision,
  waitTurn: WaitTurn,
): Promise<{ batch: Batch; reply: Change }> {
  const statements = [...alongside];
  const notices: Notice[] = [];
  const changes: Change[] = [];
  for (const planned of updates) {
    const { update, added } = await amended(parlor, planned, waitTurn);
    for (const { projections = [] } of parlor.features) {
      for (const project of projections) {
        const projected = project(update, parlor);
        statements.push(...(Array.isArray(projected) ? projected : await projected));
      }
    }
    statements.push(...added);
    notices.push(...noticesOf(update));
    changes.push(update.change);
  }
  const onStored = () => changes.forEach(({ match }) => parlor.recentGames.keep(match));
  return {
    batch: { statements, notices, about: updates.flatMap(idsIn), onStored, refusals },
    reply: changes.find(({ match }) => match.id === reply.match.id) ?? reply,
  };
}

async function amended(parlor: Parlor, planned: Update, waitTurn: WaitTurn) {
  let update = planned;
  const added: Statement[] = [];
  for (const { amend } of parlor.features) {
    const amending = amend?.(update, parlor, waitTurn);
    if (!amending) continue;
    const { change, statements } = await amending;
    update = { before: update.before, change };
    added.push(...statements);
  }
  return { update, added };
}

/** Names everything whose rows an update may change. */
function idsIn({ before, change: { match } }: Update): string[] {
  const ids = [match.id, ...peopleIn(match), ...(before ? peopleIn(before) : [])];
  if (before?.status === match.status) return ids;
  // Its start and its end also change rows that it shares: those of its origin, such as a challenge's
  // counts, and the list of games that wait for a stranger.
  if (match.origin) ids.push(match.origin.id);
  if (match.policy.seatedBy === "anyone") ids.push(match.game);
  return ids;
}

function noticesOf({ before, change: { match } }: Update): Notice[] {
  const notices = before ? [{ topic: topicOf("game", match.id), version: match.version }] : [];
  const mover = playerOnTurn(match);
  if (mover !== null && mover !== (before && playerOnTurn(before))) {
    notices.push({ topic: topicOf("turn", mover), version: 1 });
  }
  return notices;
}
