import type { Change, Match } from "../../domain/match/match";
import type { Plan } from "../../domain/match/open";
import type { Refusal } from "../../domain/refusal";
import type { Logger } from "../../log";
import type { Driver, Statement } from "../../storage/driver";
import type { Refusals } from "../../storage/guards";
import type { Player } from "../../storage/players/players";
import type { HostWords } from "../../words/host-file";
import { createFeeds, type Feeds } from "./live/feeds";
import { createWatchers, type Watchers } from "./live/watchers";
import { type Outages, watchOutages } from "./outages";
import { createQueue, type Queue, type WaitTurn } from "./queue";
import { createRecentGames, type RecentGames } from "./recent-games";
import { createWordPools, type WordPools } from "./word-pools";

export type { Player };

export interface Parts {
  readonly db: Driver;
  readonly now: () => number;
  readonly features: readonly Feature[];
  /** The words of `PARLOR_WORDS_FILE`, if it is set. */
  readonly hostWords: HostWords | null;
  /** `PARLOR_SECRET`, or empty. Join codes are derived under it. */
  readonly secret: string;
  /** How long an idle game without a token is kept. Null is for ever. */
  readonly retentionDays: number | null;
  /** Whether anyone may make a player for themselves. */
  readonly registration: "open" | "closed";
}

/** What every use case is given. */
export interface Parlor extends Parts {
  readonly pools: WordPools;
  readonly watchers: Watchers;
  readonly feeds: Feeds;
  readonly recentGames: RecentGames;
  readonly outages: Outages;
  /** Lets writes that would conflict take turns. It only saves retries: guards keep them correct. */
  readonly queue: Queue;
}

/** How a feature takes part in what others do, without their knowing it. All are listed in features.ts. */
export interface Feature {
  readonly chores?: (parlor: Parlor, log: Logger) => readonly Chore[];

  /** A game that a player should sit down at, in place of starting the one that is planned. */
  readonly findWaitingGame?: (
    parlor: Parlor,
    plan: Plan,
    player: Player,
    waitTurn: WaitTurn,
  ) => Promise<Decision | Refusal | null>;
  /** Adds to a game's change before it is shown and stored. Null if there is nothing to add. */
  readonly amend?: (update: Update, parlor: Parlor, waitTurn: WaitTurn) => Promise<Amended> | null;
  readonly projections?: readonly Projection[];
  /** More fields for every reply that shows this game. */
  readonly fieldsOfGame?: (match: Match) => object;

  /** Called after a player has left a group or come back to it. It may be called again. */
  readonly followMembership?: (parlor: Parlor, groupId: string, playerId: string) => Promise<void>;
  /** Erases one batch of a deleted group, and says whether there may be more. */
  readonly eraseSomeOfGroup?: (parlor: Parlor, groupId: string) => Promise<boolean>;
  /** Called before a player is erased, which a refusal stops. */
  readonly releasePlayer?: (parlor: Parlor, playerId: string) => Promise<Refusal | null>;
}

/** Work that no request asks for. */
export interface Chore {
  readonly name: string;
  readonly everyMs: number;
  /** Does one small batch, so that moves get a turn, and says whether there may be more. */
  readonly run: () => Promise<boolean>;
}

/** A change to a game, with the game as it was read. That is null for a new game. */
export interface Update {
  readonly before: Match | null;
  readonly change: Change;
}

export interface Amended {
  readonly change: Change;
  readonly statements: readonly Statement[];
}

/** What else a change means, as statements for the same write. It must guard any row that it overwrites. */
export type Projection = (update: Update, parlor: Parlor) => Statement[] | Promise<Statement[]>;

/** What to store for a request about a game, and which game to answer with. */
export interface Decision {
  readonly updates: readonly Update[];
  readonly reply: Change;
  /** Whether the request makes the game of the reply. */
  readonly isNew: boolean;
  /** Statements to run before the updates, such as guards. */
  readonly alongside?: readonly Statement[];
  readonly refusals?: Refusals;
}

export function createParlor(parts: Parts): Parlor {
  const outages = watchOutages(parts.db, parts.now);
  const { db } = outages;
  const watchers = createWatchers(db);
  const recentGames = createRecentGames();
  db.onWakeUp((notice) => {
    recentGames.forgetStale(notice);
    if (notice) watchers.notify(notice);
    // If this catch-up fails, the periodic one does its work.
    else watchers.catchUp().catch(() => undefined);
  });
  return {
    ...parts,
    db,
    pools: createWordPools(db),
    watchers,
    feeds: createFeeds(),
    recentGames,
    outages,
    queue: createQueue(),
  };
}
