import { createHash, randomFillSync, timingSafeEqual } from "node:crypto";

// Digits and letters in ASCII order, without the easily misread i, l, o and u.
export const SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz";
const TICKS_A_MILLISECOND = 32;
const TIME_SYMBOLS = 10;
export const ID_LENGTH = 30;
const ID = new RegExp(`^[0-9a-z]{${ID_LENGTH}}$`);

/** Sorts after every id. */
export const END_OF_IDS = "~";
export const TOKEN_PREFIX = "parlor_";

// One call to the system's generator serves many ids.
const entropy = Buffer.alloc(4096);
let entropyUsed = entropy.length;

/** Five random bits a symbol. */
export function randomSymbols(count: number): string {
  if (entropyUsed + count > entropy.length) {
    randomFillSync(entropy);
    entropyUsed = 0;
  }
  let text = "";
  while (text.length < count) text += SYMBOLS.charAt(entropy.readUInt8(entropyUsed++) % 32);
  return text;
}

function tickSymbols(tick: number): string {
  const digits = Array.from(Math.max(0, Math.floor(tick)).toString(32).padStart(TIME_SYMBOLS, "0"));
  return digits.map((digit) => SYMBOLS.charAt(parseInt(digit, 32))).join("");
}

let last = { time: 0, tick: 0 };

/**
 * The time, then 100 random bits. The time keeps the games in play together on a few database
 * pages, and sorts them newest last; the random part makes an id impossible to guess.
 */
export function newId(now: number): string {
  last = { time: now, tick: now === last.time ? last.tick + 1 : now * TICKS_A_MILLISECOND };
  return tickSymbols(last.tick) + randomSymbols(20);
}

/** Sorts after the ids made before `time`, and before the later ones. */
export function idFloor(time: number): string {
  return tickSymbols(time * TICKS_A_MILLISECOND);
}

/** Text that can't be an id is never sent to a database, which might not be able to hold it. */
export function isId(text: string): boolean {
  return ID.test(text);
}

export const newToken = () => TOKEN_PREFIX + randomSymbols(40);
export const newInvite = () => randomSymbols(24);

/** A token is long and random, so a quick hash without salt is safe. */
export function digest(text: string | Buffer): string {
  return createHash("sha256").update(text).digest("base64url");
}

export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(digest(one)), Buffer.from(digest(other)));
}
