import { createHmac, randomBytes } from "node:crypto";

const CELLS_A_KEY = 4;

export interface Window {
  readonly used: number;
  readonly endsAt: number;
}

/** Counts to 255 for each key, in a window of time that its first count begins. */
export interface Tally {
  read(key: string): Window;
  add(key: string): void;
}

/**
 * A count-min sketch, of five bytes a cell. A cache of bounded size would forget a key when flooded
 * with others. Here a key raises four cells and reads the lowest, so a flood can never lower a count,
 * and raises one only by hitting all four cells, whose places nobody outside can know.
 */
export function createTally(cellCount: number, windowMs: number): Tally {
  const salt = randomBytes(32);
  const counts = new Uint8Array(cellCount);
  const endSeconds = new Uint32Array(cellCount);

  function cellsOf(key: string): number[] {
    const hash = createHmac("sha256", salt).update(key).digest();
    return Array.from({ length: CELLS_A_KEY }, (_, n) => hash.readUInt32LE(4 * n) % cellCount);
  }

  const endOf = (cell: number) => (endSeconds[cell] ?? 0) * 1000;
  const countOf = (cell: number, now: number) => (endOf(cell) > now ? (counts[cell] ?? 0) : 0);

  function windowOf(cells: number[], now: number): Window {
    const used = Math.min(...cells.map((cell) => countOf(cell, now)));
    return { used, endsAt: used === 0 ? now + windowMs : Math.min(...cells.map(endOf)) };
  }

  return {
    read: (key) => windowOf(cellsOf(key), Date.now()),
    add(key) {
      const [cells, now] = [cellsOf(key), Date.now()];
      const { used, endsAt } = windowOf(cells, now);
      for (const cell of cells) {
        counts[cell] = Math.max(countOf(cell, now), used + 1);
        endSeconds[cell] = Math.floor(Math.max(endOf(cell), endsAt) / 1000);
      }
    },
  };
}
