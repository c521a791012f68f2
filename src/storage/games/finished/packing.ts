import { deflateSync, inflateSync } from "node:zlib";
import { DICTIONARY } from "./dictionary";

// A game is a few kilobytes, and zlib's usual buffers take longer to set up than it takes to pack.
const PACKING = { dictionary: DICTIONARY, windowBits: 13, memLevel: 5, chunkSize: 2048 };
const UNPACKING = { dictionary: DICTIONARY, chunkSize: 4000 };

/** Compresses lines of text. JSON is one line, whatever it holds. */
export function pack(lines: readonly string[]): Buffer {
  return deflateSync(lines.join("\n"), PACKING);
}

export function unpack(packed: Buffer): string[] {
  return inflateSync(packed, UNPACKING).toString().split("\n");
}
