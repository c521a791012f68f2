import type { Driver, GameVersion } from "../../storage/driver";
import { readVersions } from "../../storage/queries/games";

export interface Watch {
  /** Resolves true once the game is known to be past `version`, or false once the watch has ended. */
  passes(version: number): Promise<boolean>;
  end(): void;
}

/** Wakes whoever waits for a game to change. It carries no events: they are read from the database. */
export interface Watchers {
  watch(gameId: string): Watch;
  notify(changed: GameVersion): void;
  /** Compares every watched game with the database, for changes that nobody announced. */
  catchUp(): Promise<void>;
  /** Ends every watch, and any that is begun later. */
  close(): void;
}

interface Watcher {
  latest: number;
  isEnded: boolean;
  wake?: () => void;
}

export function createWatchers(db: Driver): Watchers {
  const byGame = new Map<string, Set<Watcher>>();
  let isClosed = false;

  function watch(gameId: string): Watch {
    const watcher: Watcher = { latest: 0, isEnded: isClosed };
    byGame.set(gameId, (byGame.get(gameId) ?? new Set<Watcher>()).add(watcher));
    return {
      async passes(version) {
        while (!watcher.isEnded && watcher.latest <= version) {
          await new Promise<void>((resolve) => (watcher.wake = resolve));
        }
        return !watcher.isEnded;
      },
      end: () => end(gameId, watcher),
    };
  }

  function end(gameId: string, watcher: Watcher): void {
    const others = byGame.get(gameId);
    if (others?.delete(watcher) && others.size === 0) byGame.delete(gameId);
    watcher.isEnded = true;
    watcher.wake?.();
  }

  function notify({ id, version }: GameVersion): void {
    byGame.get(id)?.forEach((watcher) => {
      if (version <= watcher.latest) return;
      watcher.latest = version;
      watcher.wake?.();
    });
  }

  async function catchUp(): Promise<void> {
    const unseen = new Set(byGame.keys());
    for (const game of await readVersions(db, [...unseen])) {
      unseen.delete(game.id);
      notify(game);
    }
    // What is left has been deleted.
    for (const id of unseen) byGame.get(id)?.forEach((watcher) => end(id, watcher));
  }

  function close(): void {
    isClosed = true;
    byGame.forEach((watchers, id) => watchers.forEach((watcher) => end(id, watcher)));
  }

  return { watch, notify, catchUp, close };
}
