import { setImmediate as nextTurn } from "node:timers/promises";
import type { Driver, Notice } from "../../storage/driver";
import { idIn, TOPIC_KINDS, type TopicKind, topicOf } from "./topics";

/** So many topics are read at a time, and requests get a turn in between. */
const TOPICS_A_SLICE = 200;

export interface Watch {
  /** Resolves true once the topic is known to be past `version`, or false once the watch has ended. */
  passes(version: number): Promise<boolean>;
  end(): void;
}

/** Wakes whoever waits for a topic to change. It carries no events: they are read from the database. */
export interface Watchers {
  watch(topic: string): Watch;
  notify(notice: Notice): void;
  /** Compares every watched topic with the database, for changes that nobody announced. */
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
  const byTopic = new Map<string, Set<Watcher>>();
  let isClosed = false;

  function watch(topic: string): Watch {
    const watcher: Watcher = { latest: 0, isEnded: isClosed };
    byTopic.set(topic, (byTopic.get(topic) ?? new Set<Watcher>()).add(watcher));
    return {
      async passes(version) {
        while (!watcher.isEnded && watcher.latest <= version) {
          await new Promise<void>((resolve) => (watcher.wake = resolve));
        }
        return !watcher.isEnded;
      },
      end: () => end(topic, watcher),
    };
  }

  function end(topic: string, watcher: Watcher): void {
    const others = byTopic.get(topic);
    if (others?.delete(watcher) && others.size === 0) byTopic.delete(topic);
    watcher.isEnded = true;
    watcher.wake?.();
  }

  function notify({ topic, version }: Notice): void {
    byTopic.get(topic)?.forEach((watcher) => {
      if (version <= watcher.latest) return;
      watcher.latest = version;
      watcher.wake?.();
    });
  }

  // One at a time. Whoever asks meanwhile shares the next, which begins after they asked.
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  function catchUp(): Promise<void> {
    next ??= running.then(() => {
      next = undefined;
      return compareAll();
    });
    running = next.catch(() => undefined);
    return next;
  }

  async function compareAll(): Promise<void> {
    const topics = [...byTopic.keys()];
    for (let start = 0; start < topics.length && !isClosed; start += TOPICS_A_SLICE) {
      if (start > 0) await nextTurn();
      await compare(topics.slice(start, start + TOPICS_A_SLICE));
    }
  }

  async function compare(topics: readonly string[]): Promise<void> {
    const unseen = new Set(topics);
    for (const [kind, readVersions] of Object.entries(TOPIC_KINDS)) {
      const ids = [...unseen].flatMap((topic) => idIn(topic, kind) ?? []);
      for (const { id, version } of await readVersions(db, ids)) {
        const topic = topicOf(kind as TopicKind, id);
        unseen.delete(topic);
        notify({ topic, version });
      }
    }
    // What is left has been deleted.
    for (const topic of unseen) byTopic.get(topic)?.forEach((watcher) => end(topic, watcher));
  }

  function close(): void {
    isClosed = true;
    byTopic.forEach((watchers, topic) => watchers.forEach((watcher) => end(topic, watcher)));
  }

  return { watch, notify, catchUp, close };
}
