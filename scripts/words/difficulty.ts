import type { Difficulty } from "../../src/domain/entries/entry";
import { countFrequencyMisses, countPatternMisses } from "./guessers";

/** Splits the words into thirds by how hard they are in Hangman. Equal scores stay together. */
export function rateDifficulty(
  words: string[],
  tiers: Map<string, number>,
): [word: string, difficulty: Difficulty][] {
  const measures = [countFrequencyMisses(words), countPatternMisses(words), tiers].map((measure) =>
    standardize(words, measure),
  );
  const scoreOf = (word: string) => sum(measures.map((measure) => measure(word)));
  const scores = words.map(scoreOf).sort((a, b) => a - b);
  const normalFrom = scores[Math.floor(scores.length / 3)] ?? 0;
  const hardFrom = scores[Math.floor((scores.length * 2) / 3)] ?? 0;
  return words.map((word) => {
    const score = scoreOf(word);
    if (score < normalFrom) return [word, "easy"];
    return [word, score < hardFrom ? "normal" : "hard"];
  });
}

/** Rescales a measure to standard deviations from its mean, so that each has an equal say. */
function standardize(words: string[], measure: Map<string, number>): (word: string) => number {
  const valueOf = (word: string) => measure.get(word) ?? 0;
  const values = words.map(valueOf);
  const mean = sum(values) / values.length;
  const deviation = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
  return (word) => (valueOf(word) - mean) / deviation;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
