export const guess = (letter: string) => ({ action: "guess", letter });
export const buy = (letter: string) => ({ action: "buy-vowel", letter });
export const solve = (answer: string) => ({ action: "solve", answer });
export const pick = (letters: string | string[]) => ({ action: "pick", letters });
export const spin = { action: "spin" };
export const guessWord = (word: string) => ({ action: "guess", word });
export const mark = (row: number, column: number) => ({ action: "move", row, column });
