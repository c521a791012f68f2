import type { Notice } from "../../../storage/driver";

/**
 * One listener's wait for a topic. It is a class because thousands wait at once, and what each holds
 * adds to the time for which a full garbage collection stops them all.
 */
export class Watch {
  private latest = 0;
  private awaited = 0;
  private isEnded = false;
  private resolve: ((hasPassed: boolean) => void) | undefined;

  constructor(
    readonly topics: readonly [heard: string, ...onlyEndWith: string[]],
    private readonly onEnd: (watch: Watch) => void,
  ) {}

  /** Resolves true once the topic is known to be past `version`, or false once the watch has ended. */
  passes(version: number): Promise<boolean> {
    if (this.isEnded || this.latest > version) return Promise.resolve(!this.isEnded);
    this.awaited = version;
    return new Promise((resolve) => (this.resolve = resolve));
  }

  hear({ topic, version }: Notice): void {
    if (topic !== this.topics[0]) return;
    this.latest = Math.max(this.latest, version);
    if (this.latest > this.awaited) this.settle(true);
  }

  end(): void {
    this.isEnded = true;
    this.onEnd(this);
    this.settle(false);
  }

  private settle(hasPassed: boolean): void {
    this.resolve?.(hasPassed);
    this.resolve = undefined;
  }
}
