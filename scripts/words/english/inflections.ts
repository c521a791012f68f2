/** The regular plural, -ED and -ING spellings of a word, whether or not English uses them. */
export function inflectionsOf(word: string): string[] {
  return [
    ...pluralsOf(word),
    ...withSuffix(word, "ED"),
    ...withSuffix(word, "ING"),
    ...(word.endsWith("E") ? [`${word}ING`] : []),
  ];
}

/** The regular -ER and -EST spellings of a word, in pairs. */
export function comparisonsOf(word: string): [comparative: string, superlative: string][] {
  return withSuffix(word, "ER").map((form) => [form, `${form.slice(0, -1)}ST`]);
}

function pluralsOf(word: string): string[] {
  if (/[^AEIOU]Y$/.test(word)) return [`${word.slice(0, -1)}IES`, `${word}S`];
  if (/[AEIOU][SZ]$/.test(word)) return [`${word}ES`, `${doubleLastLetter(word)}ES`];
  if (/(S|X|Z|SH)$/.test(word)) return [`${word}ES`];
  if (/(O|CH)$/.test(word)) return [`${word}ES`, `${word}S`];
  if (word.endsWith("MAN")) return [`${word.slice(0, -2)}EN`, `${word}S`];
  return [`${word}S`];
}

function withSuffix(word: string, suffix: "ED" | "ER" | "ING"): string[] {
  return stemsBefore(word, suffix).map((stem) => stem + suffix);
}

function stemsBefore(word: string, suffix: string): string[] {
  if (word.endsWith("IE") && suffix === "ING") return [`${word.slice(0, -2)}Y`];
  if (word.endsWith("E")) return [word.slice(0, -1)];
  if (/[^AEIOU]Y$/.test(word) && suffix !== "ING") return [`${word.slice(0, -1)}I`];
  if (word.endsWith("C")) return [word, `${word}K`];
  if (/^(S?QU|Y|[^AEIOUY]+)[AEIOU][^AEIOUWXYS]$/.test(word)) return [doubleLastLetter(word)];
  // In a longer word the stress decides (OPENED, but ADMITTED), and spelling doesn't show it.
  if (/[AEIOUY][^AEIOUWXY]$/.test(word)) return [word, doubleLastLetter(word)];
  return [word];
}

function doubleLastLetter(word: string): string {
  return word + word.slice(-1);
}
