import { SERVER } from "../api/server";

// A token or a game's id means nothing to another server, so each has its own keys.
const keyOf = (name: string) => `${SERVER} ${name}`;
const COOKIE = encodeURIComponent(keyOf("session"));

const tellThisTab = () => dispatchEvent(new StorageEvent("storage"));

/** What this device keeps for good. */
export const readStored = (name: string) => localStorage.getItem(keyOf(name));

export function store(values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  }
  // The browser tells only the other tabs.
  tellThisTab();
}

// No event tells of a cookie.
const otherTabs = new BroadcastChannel(COOKIE);
otherTabs.onmessage = tellThisTab;

/**
 * What is kept until the browser closes. It is in a cookie, which every tab shares: sessionStorage
 * would sign a guest out of the new tab that each scanned QR code opens.
 */
export function readForSession(): string | null {
  const cookie = document.cookie.split("; ").find((one) => one.startsWith(`${COOKIE}=`));
  return cookie ? decodeURIComponent(cookie.slice(COOKIE.length + 1)) : null;
}

export function storeForSession(value: string | null): void {
  document.cookie = [
    `${COOKIE}=${encodeURIComponent(value ?? "")}`,
    `Path=${new URL(".", location.href).pathname}`,
    "SameSite=Strict",
    ...(location.protocol === "https:" ? ["Secure"] : []),
    ...(value === null ? ["Max-Age=0"] : []),
  ].join("; ");
  otherTabs.postMessage(null);
  tellThisTab();
}
