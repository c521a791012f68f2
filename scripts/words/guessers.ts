const lettersOf = (words: string[]) => [...new Set(words.join(""))].sort();

/** The misses on each word of a player who calls the letters in one order, commonest first. */
export function countFrequencyMisses(words: string[]): Map<string, number> {
  const order = commonestFirst(lettersOf(words), words);
  return new Map(
    words.map((word) => {
      const calls = order.findLastIndex((letter) => word.includes(letter)) + 1;
      return [word, calls - new Set(word).size];
    }),
  );
}

/**
 * The misses on each word of a player who knows the list, and calls the letter found in most of
 * the words that still fit. Words that look alike so far share one game, which keeps this quick.
 */
export function countPatternMisses(words: string[]): Map<string, number> {
  const alphabet = lettersOf(words);
  const missesByWord = new Map<string, number>();

  function play(candidates: string[], called: string[], misses: number): void {
    const uncalled = alphabet.filter((letter) => !called.includes(letter));
    const [letter] = candidates.length > 1 ? commonestFirst(uncalled, candidates) : [];
    if (letter === undefined) {
      for (const word of candidates) missesByWord.set(word, misses);
      return;
    }
    for (const [shown, alike] of groupByPattern(candidates, [letter])) {
      play(alike, [...called, letter], shown.includes(letter) ? misses : misses + 1);
    }
  }

  for (const sameLength of groupByPattern(words, []).values()) play(sameLength, [], 0);
  return missesByWord;
}

function commonestFirst(letters: string[], words: string[]): string[] {
  return letters
    .map((letter) => ({ letter, count: words.filter((word) => word.includes(letter)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
}

function groupByPattern(words: string[], shown: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const pattern = word.replace(/./g, (letter) => (shown.includes(letter) ? letter : "_"));
    const group = groups.get(pattern);
    if (group) group.push(word);
    else groups.set(pattern, [word]);
  }
  return groups;
}
