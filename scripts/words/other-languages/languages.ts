/** The languages beside English that have words, each with the name that Tesseract gives it. */
export const TESSERACT_NAMES = { es: "spa", fr: "fra", de: "deu" } as const;

export type OtherLanguage = keyof typeof TESSERACT_NAMES;

export const OTHER_LANGUAGES = Object.keys(TESSERACT_NAMES) as OtherLanguage[];

export const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** Tests a word in lower case. */
export const isInAlphabet = (word: string) => /^[a-zñß\p{M}]+$/u.test(word.normalize("NFD"));
