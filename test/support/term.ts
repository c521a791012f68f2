import readExcelFile from "read-excel-file/node";
import { begin } from "./challenges";
import { play } from "./playing";

/** Solves a game of Hangman after these wrong letters. */
export async function solve(member, game, answer, wrongLetters = "") {
  for (const letter of wrongLetters) await play(member, game, "guess", { letter });
  return play(member, game, "solve", { answer });
}

export const solveNext = async (member, challenge, answer, wrongLetters = "") =>
  solve(member, await begin(member, challenge), answer, wrongLetters);

/** Every page of a list, two items at a time. */
export async function everyItem(reader, path) {
  const items = [];
  for (let cursor = ""; cursor !== null;) {
    const url = `${path}${path.includes("?") ? "&" : "?"}limit=2${cursor}`;
    const { status, body } = await reader.get(url);
    expect(status).toBe(200);
    items.push(...body.items);
    cursor = body.nextCursor && `&cursor=${body.nextCursor}`;
  }
  return items;
}

/** Such as "COMET weak" for a member, and "COMET 2 1 0" for a whole group. */
export async function wordsIn(reader, { path }, query = "") {
  const words = await everyItem(reader, `${path}/words${query}`);
  return words.map(({ answer, status, weak, learning, known }) =>
    [answer, status ?? `${weak} ${learning} ${known}`].join(" "),
  );
}

/** A workbook's bytes, and its rows by the name of their sheet. */
export async function download({ url, token }, path) {
  const response = await fetch(url + path, { headers: { Authorization: `Bearer ${token}` } });
  expect(response.status).toBe(200);
  const bytes = Buffer.from(await response.arrayBuffer());
  const sheets = await readExcelFile(bytes);
  const rows = Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
  return { bytes, rows, headers: response.headers };
}
