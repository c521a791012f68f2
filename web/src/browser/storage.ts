import { SERVER } from "../api/server";

// A token or a game's id means nothing to another server, so each has its own keys.
const keyOf = (name: string) => `${SERVER} ${name}`;

export const readStored = (name: string) => localStorage.getItem(keyOf(name));

export function store(values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage"));
}
