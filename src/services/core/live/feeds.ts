import { setTimeout as sleep } from "node:timers/promises";
import { isUnavailable } from "../outages";

const EVERY_MS = 500;

/** Gives the state as text, or null when its subject is gone. */
type Read = () => Promise<string | null>;

export interface Subscription {
  readonly first: string;
  /** The state once it differs from `seen`, and no sooner than the feed's pace; null at the end. */
  next(seen: string): Promise<string | null>;
  end(): void;
}

/**
 * For state that many watch, and that changes with every member's move and with the clock. It is read
 * twice a second, once for all of its listeners, which costs a move nothing.
 */
export interface Feeds {
  /** Null if there is nothing to read. The caller must call `end`. */
  subscribe(key: string, read: Read): Promise<Subscription | null>;
  /** Ends every subscription, and any that is begun later. */
  close(): void;
}

interface Feed {
  latest: string | null;
  readonly wakers: Set<() => void>;
}

export function createFeeds(): Feeds {
  const feeds = new Map<string, Feed>();
  let isClosed = false;

  async function keepReading(key: string, feed: Feed, read: Read): Promise<void> {
    do {
      await sleep(EVERY_MS, undefined, { ref: false });
      const before = feed.latest;
      // An outage is waited out. After any other failure, the listeners reconnect and are told of it.
      feed.latest = await read().catch((error: unknown) => (isUnavailable(error) ? before : null));
      feed.wakers.forEach((wake) => wake());
    } while (feed.wakers.size > 0 && feed.latest !== null && !isClosed);
    feeds.delete(key);
  }

  async function subscribe(key: string, read: Read): Promise<Subscription | null> {
    const first = await read();
    if (first === null) return null;
    const feed = feeds.get(key) ?? { latest: first, wakers: new Set() };
    if (!feeds.has(key)) void keepReading(key, feed, read);
    feeds.set(key, feed);

    // The feed's last read may be older than the one above, so only its later reads count as
    // changes.
    let hasNews = false;
    let isEnded = false;
    let resume: () => void = () => undefined;
    const wake = () => {
      hasNews = true;
      resume();
    };
    feed.wakers.add(wake);

    async function next(seen: string): Promise<string | null> {
      await sleep(EVERY_MS, undefined, { ref: false });
      while (!isEnded && !isClosed && (!hasNews || feed.latest === seen)) {
        await new Promise<void>((resolve) => (resume = resolve));
      }
      return isEnded || isClosed ? null : feed.latest;
    }

    function end(): void {
      isEnded = true;
      feed.wakers.delete(wake);
      resume();
    }
    return { first, next, end };
  }

  function close(): void {
    isClosed = true;
    feeds.forEach(({ wakers }) => wakers.forEach((wake) => wake()));
  }

  return { subscribe, close };
}
