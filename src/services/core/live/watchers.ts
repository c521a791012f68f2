import { setImmediate as nextTurn } from "node:timers/promises";
import type { Driver, Notice } from "../../../storage/driver";
import { idIn, TOPIC_KINDS, type TopicKind, topicOf } from "./topics";
import { Watch } from "./watch";

/** How many topics are read at a time. Requests are served between two reads. */
const TOPICS_A_SLICE = 200;

/** Wakes whoever waits for a topic to change. It carries no events: they are read from the database. */
export interface Watchers {
  /** It hears of the first topic's changes, and ends when any of the topics is deleted. */
  watch(...topics: Watch["topics"]): Watch;
  notify(notice: Notice): void;
  /** Compares every watched topic with the database, for changes that nobody announced. */
  catchUp(): Promise<void>;
  /** Ends every watch, and any that is begun later. */
  close(): void;
}

export function createWatchers(db: Driver): Watchers {
  const byTopic = new Map<string, Set<Watch>>();
  let isClosed = false;

  function watch(...topics: Watch["topics"]): Watch {
    const begun = new Watch(topics, forget);
    for (const topic of topics) byTopic.set(topic, (byTopic.get(topic) ?? new Set()).add(begun));
    if (isClosed) begun.end();
    return begun;
  }

  function forget(ended: Watch): void {
    for (const topic of ended.topics) {
      const others = byTopic.get(topic);
      if (others?.delete(ended) && others.size === 0) byTopic.delete(topic);
    }
  }

  function notify(notice: Notice): void {
    byTopic.get(notice.topic)?.forEach((each) => each.hear(notice));
  }

  // Only one check runs at a time. Callers who ask during it share the next one.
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
    // A topic that the database did not return has been deleted.
    for (const topic of unseen) byTopic.get(topic)?.forEach((each) => each.end());
  }

  function close(): void {
    isClosed = true;
    byTopic.forEach((watches) => watches.forEach((each) => each.end()));
  }

  return { watch, notify, catchUp, close };
}
