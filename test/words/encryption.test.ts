import { english } from "../../src/wording/say";
import { decryptWords, encryptWords, isEncrypted } from "../../src/words/encryption";
import { importList } from "../../src/words/import";

// scrypt is slow on purpose, so each key is really derived once, and then remembered.
jest.mock("node:crypto", () => {
  const crypto = jest.requireActual<typeof import("node:crypto")>("node:crypto");
  const keys = new Map<string, Buffer>();
  const scryptSync: typeof crypto.scryptSync = (...input) => {
    const id = JSON.stringify(input);
    const key = keys.get(id) ?? crypto.scryptSync(...input);
    keys.set(id, key);
    return key;
  };
  return { ...crypto, scryptSync };
});

const KEY = "caf\u00e9 key";
const WORDS = Buffer.from("lantern\nharbor\n");
// Hosts keep such files, so this one must open for as long as Parlor exists.
const VERSION_1 = Buffer.from(
  "AAECUEFSTE9SGgAB5Cm+XNmQcj4GH4PlzogXF6ykkg3SvKj4xJF4rsfQJCe3MGjMk+u9rZhKRVU+vWBdunLDWOWrfnRYWmM=",
  "base64",
);

const whyNot = (file: Buffer, key: string) => english(decryptWords(file, key).detail);

function flipped(index: number): Buffer {
  const file = Buffer.from(VERSION_1);
  file.writeUInt8(file.readUInt8(index) ^ 0x40, index);
  return file;
}

test("a version 1 file opens, however the key's accent is composed", () => {
  expect(decryptWords(VERSION_1, KEY)).toEqual(WORDS);
  expect(decryptWords(VERSION_1, KEY.normalize("NFD"))).toEqual(WORDS);
});

test("encryption hides the words, differs each time and can be undone", () => {
  const file = encryptWords(WORDS, KEY);
  expect(file.includes("lantern")).toBe(false);
  expect(file).not.toEqual(encryptWords(WORDS, KEY));
  expect(decryptWords(file, KEY)).toEqual(WORDS);
});

test("each failure names its cause", () => {
  expect(whyNot(VERSION_1, "another key")).toMatch(/key is wrong/);
  expect(whyNot(VERSION_1.subarray(0, -1), KEY)).toMatch(/cut short/);
  expect(whyNot(VERSION_1.subarray(0, 20), KEY)).toMatch(/cut short/);
  expect(whyNot(flipped(0), KEY)).toMatch(/header is damaged/);
  expect(whyNot(flipped(11), KEY)).toMatch(/format version 65/);
  expect(whyNot(WORDS, KEY)).toMatch(/not encrypted/);
  expect(() => encryptWords(WORDS, "")).toThrow(/empty/);
});

test("a file with any byte changed neither opens nor passes as a plain list", async () => {
  for (const index of VERSION_1.keys()) {
    const file = flipped(index);
    expect(isEncrypted(file)).toBe(true);
    expect(whyNot(file, KEY)).toMatch(/changed/);
    expect(await importList(file, {})).toMatchObject({ refused: "unreadable-list" });
  }
});

test("a file cut short anywhere is still known to be encrypted", () => {
  for (let length = 1; length < VERSION_1.length; length++) {
    expect(isEncrypted(VERSION_1.subarray(0, length))).toBe(true);
  }
});

test.each(["", "P", "PARLOR", "my PARLOR words\nlantern"])("%j is not encrypted", (text) => {
  expect(isEncrypted(Buffer.from(text))).toBe(false);
});
