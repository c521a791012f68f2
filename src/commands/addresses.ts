import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

const EVERY_INTERFACE = /^http:\/\/(0\.0\.0\.0|\[::\]):/;
const LOOPBACK = /^http:\/\/(127\.[\d.]+|\[::1\]|localhost):/;
// Those of containers, virtual machines and tunnels, which a phone in the room seldom reaches.
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tailscale|u?tun|wg)/i;

/** A browser can't open the address that means "every interface". */
export function browsable(url: string): string {
  return url.replace(EVERY_INTERFACE, "http://localhost:");
}

/** Where other devices find a server that listens at `url`, the likeliest first. */
export function urlsForPhones(
  url: string,
  publicUrl: string | null,
  findInterfaces = networkInterfaces,
): string[] {
  if (LOOPBACK.test(url)) return [];
  if (publicUrl !== null) return [publicUrl];
  if (!EVERY_INTERFACE.test(url)) return [url];
  return Object.entries(findInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => url.replace(EVERY_INTERFACE, `http://${address}:`));
}

/** The blocks are the code's light parts, so they are drawn white on black in any terminal. */
export function qrCodeOf(url: string): string {
  return renderUnicodeCompact(url, { border: 2 }).replace(/^.+$/gm, "\x1b[97;40m$&\x1b[0m");
}
