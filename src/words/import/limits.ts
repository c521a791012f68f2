export const MAX_LIST_BYTES = 5 * 2 ** 20;
export const MAX_UNPACKED_BYTES = 50 * 2 ** 20;
export const MAX_LIST_ENTRIES = 200_000;
export const MAX_ROSTER_NAMES = 500;
export const MAX_ROW_LENGTH = 4000;
export const MAX_COLUMNS = 50;
export const MAX_CATEGORIES = 1000;
export const MAX_LENGTH = {
  answer: 200,
  clue: 200,
  category: 60,
  name: 40,
  externalId: 200,
} as const;
export const MAX_READING_SECONDS = 30;
export const MAX_READING_MB = 256;
