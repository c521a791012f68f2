/* eslint @typescript-eslint/consistent-type-assertions: ["error", { assertionStyle: "never" }] */
import createClient, { type Client } from "openapi-fetch";
import type { paths } from "../../../src/http/contract/openapi.generated";

// Each game, played as a user of the generated types would play it.

// Naming the JSON media types leaves out the replies as text.
type Json = "application/json" | "application/problem+json";
type Parlor = Client<paths, Json>;

export const connect = (baseUrl: string): Parlor => createClient<paths, Json>({ baseUrl });

async function accepted<Data>(call: Promise<{ data?: Data; error?: unknown }>): Promise<Data> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

export async function playHangman({ POST }: Parlor): Promise<number[]> {
  const { id } = await accepted(POST("/games/hangman", { body: { answer: "mellow" } }));
  const params = { path: { id } };
  const { events } = await accepted(
    POST("/games/hangman/{id}/guess", { params, body: { letter: "l" } }),
  );
  await accepted(POST("/games/hangman/{id}/solve", { params, body: { answer: "mellow" } }));
  const event = events[0];
  return event?.type === "letter-guessed" ? Array.from(event.positions) : [];
}

export async function playWheel({ POST }: Parlor): Promise<number | undefined> {
  const answer = "Computer science is the best";
  const { id } = await accepted(
    POST("/games/wheel-of-fortune", { body: { answer, wheel: [310] } }),
  );
  const params = { path: { id } };
  await accepted(POST("/games/wheel-of-fortune/{id}/spin", { params }));
  await accepted(POST("/games/wheel-of-fortune/{id}/guess", { params, body: { letter: "c" } }));
  await accepted(POST("/games/wheel-of-fortune/{id}/buy-vowel", { params, body: { letter: "o" } }));
  const { state } = await accepted(
    POST("/games/wheel-of-fortune/{id}/solve", { params, body: { answer } }),
  );
  return state.banked[0];
}

export async function playTicTacToe({ POST }: Parlor): Promise<string | null | undefined> {
  let game = await accepted(POST("/games/tic-tac-toe"));
  const params = { path: { id: game.id } };
  while (game.status === "active") {
    const hint = (await accepted(POST("/games/tic-tac-toe/{id}/hint", { params }))).events[0];
    if (hint?.type !== "hint") throw new Error("No hint came");
    const { row = 0, column = 0 } = hint.body;
    game = await accepted(POST("/games/tic-tac-toe/{id}/move", { params, body: { row, column } }));
  }
  return game.seats[0]?.result;
}

export async function playLingo({ POST }: Parlor): Promise<(string | null | undefined)[]> {
  const { id } = await accepted(POST("/games/lingo", { body: { answer: "guava" } }));
  const guess = (word: string) =>
    POST("/games/lingo/{id}/guess", { params: { path: { id } }, body: { word } });
  const { error } = await guess("gzzzz");
  const { state } = await accepted(guess("guava"));
  return [error?.code, state.answer];
}

/** Never run: it compiles only while the types refuse these mistakes. */
export async function makeMistakes({ POST }: Parlor): Promise<unknown> {
  await POST("/games/tic-tac-toe/{id}/move", {
    params: { path: { id: "" } },
    // @ts-expect-error A row is a number.
    body: { row: "1", column: 1 },
  });
  const { state } = await accepted(POST("/games/hangman"));
  // @ts-expect-error Hangman has no board.
  return state.board;
}
