import { setTimeout as sleep } from "node:timers/promises";

const FINISH_WITHIN_MS = 60_000;

/**
 * Closed-loop load: each client starts its next round when the last one ends. Gives the latencies
 * of the timed part, and the seconds that it took of the clock and of each side's CPU.
 */
export async function measure({ servers, clients }, { leadInSeconds, seconds }) {
  let phase = "leading in";
  const latencies = [];
  async function timed(reply) {
    const sentAt = performance.now();
    const value = await reply;
    if (phase === "timing") latencies.push(performance.now() - sentAt);
    return value;
  }
  const load = Promise.all(
    clients.map(async ({ round }) => {
      while (phase !== "done") await round(timed);
    }),
  );

  function read() {
    const { user, system } = process.cpuUsage();
    const serverCpu = servers.reduce((sum, server) => sum + server.cpuSeconds(), 0);
    return { time: performance.now() / 1000, serverCpu, loadCpu: (user + system) / 1e6 };
  }

  try {
    await Promise.race([load, sleep(leadInSeconds * 1000)]);
    const start = read();
    phase = "timing";
    await Promise.race([load, sleep(seconds * 1000)]);
    phase = "done";
    const end = read();
    const stall = sleep(FINISH_WITHIN_MS, "stalled", { ref: false });
    if ((await Promise.race([load, stall])) === "stalled") throw new Error("A reply never came");
    return {
      latencies,
      time: end.time - start.time,
      serverCpu: end.serverCpu - start.serverCpu,
      loadCpu: end.loadCpu - start.loadCpu,
    };
  } finally {
    phase = "done";
  }
}
