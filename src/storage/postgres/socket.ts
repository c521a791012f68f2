import { Socket } from "node:net";

/**
 * pg corks its socket for each query, and so makes a system call for each, which wakes the server.
 * This one stays corked to the end of the tick. TLS writes past it, and only loses the saving.
 */
export class GatheringSocket extends Socket {
  override uncork(): void {
    process.nextTick(() => super.uncork());
  }
}
