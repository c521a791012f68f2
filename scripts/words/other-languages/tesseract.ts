import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { sourceFile } from "../packages";
import { type OtherLanguage, TESSERACT_NAMES } from "./languages";

// A .traineddata file is a table of offsets and then its parts. Each of its two recognizers has a
// word graph and the character set that the graph is written in.
const WORD_LISTS = [
  { graph: 7, characters: 1 },
  { graph: 19, characters: 21 },
];
const GRAPH_HEADER_BYTES = 10;
const LAST_EDGE = 1;
const ENDS_WORD = 4;

/** The words that Tesseract expects in print, in lower case. Names and misprints are among them. */
export function readPrintedWords(language: OtherLanguage): Set<string> {
  const name = TESSERACT_NAMES[language];
  const path = sourceFile(`@tesseract.js-data/${name}/4.0.0/${name}.traineddata.gz`);
  const file = gunzipSync(readFileSync(path));
  const partAt = (index: number) => file.subarray(Number(file.readBigInt64LE(4 + 8 * index)));
  const words = WORD_LISTS.flatMap(({ graph, characters }) =>
    readGraph(partAt(graph), partAt(characters)),
  );
  return new Set(words.filter((word) => /^\p{L}+$/u.test(word)).map((word) => word.toLowerCase()));
}

/** An edge is 64 bits: from the low end, a character's number, three flags and the next node. */
function readGraph(graph: Buffer, characterSet: Buffer): string[] {
  const size = graph.readInt32LE(2);
  const lines = characterSet.toString("utf8", 0, 100_000).split("\n", size + 1);
  const characters = lines.slice(1).map((line) => line.split(" ")[0]);
  const flagsFrom = 2 ** Math.ceil(Math.log2(size + 1));
  const words: string[] = [];

  function follow(index: number, start: string): void {
    const edge = Number(graph.readBigUInt64LE(GRAPH_HEADER_BYTES + 8 * index));
    const word = start + characters[edge % flagsFrom];
    const flags = Math.floor(edge / flagsFrom) % 8;
    const next = Math.floor(edge / flagsFrom / 8);
    if (flags & ENDS_WORD) words.push(word);
    if (next !== 0) follow(next, word);
    if (!(flags & LAST_EDGE)) follow(index + 1, start);
  }

  follow(0, "");
  return words;
}
