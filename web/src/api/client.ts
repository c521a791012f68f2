import createClient from "openapi-fetch";
import { currentPlayer } from "../browser/session";
import { signal } from "@preact/signals";
import { retryAfterOf } from "./backoff";
import { send } from "./connection";
import { Refusal } from "./refusals";
import type { paths } from "./schema.generated";
import { SERVER } from "./server";
import type { Page, Schemas } from "./types";
import { KEY_DIGITS } from "./unsettled";

// Naming the media types keeps the API's plain-text replies out of every result's type.
const newClient = () =>
  createClient<paths, "application/json" | "application/problem+json">({
    baseUrl: SERVER,
    fetch: send,
  });

/** Calls as whoever is signed in. */
export const api = newClient();
/** Calls as nobody. */
export const guestApi = newClient();

/** A token that the server has refused. It is kept, since the fault may be the server's. */
export const refusedToken = signal<string | null>(null);

api.use({
  onRequest({ request }) {
    const player = currentPlayer();
    if (player) request.headers.set("Authorization", `Bearer ${player.token}`);
  },
  onResponse({ request, response }) {
    const token = request.headers.get("Authorization")?.replace("Bearer ", "");
    if (token && response.status === 401) refusedToken.value = token;
    else if (token && response.ok) refusedToken.value = null;
  },
});

/**
 * The header that lets a POST be sent again without being done again. Where equal requests mean
 * different things, `about` tells them apart.
 */
export function once(about: string | number = "") {
  // crypto.randomUUID is missing over plain HTTP, as when a phone visits your laptop.
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_DIGITS / 2));
  // Without a token, Parlor takes no key of under 32 characters.
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return { "Idempotency-Key": `${digits.join("")}${about}` };
}

/** The reply's data. Anything but a success is thrown. */
export async function dataOf<Data>(
  call: Promise<{ data?: Data; error?: Schemas["Problem"]; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Refusal(response.status, error, retryAfterOf(response));
  return data as Data;
}

export async function allPages<Item>(
  read: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ limit: 100, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
