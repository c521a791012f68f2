import { type Refusal, refuse } from "../../domain/refusal";

export const STREAMS_AN_ADDRESS = 200;
export const STREAMS_IN_ALL = 10_000;

/** Counts the event streams and long polls that are open. */
export interface OpenStreams {
  /** Takes a place, and gives the function that frees it. */
  admit(address: string): (() => void) | Refusal;
  count(): number;
}

export function createOpenStreams(limitsAddresses: boolean): OpenStreams {
  const byAddress = new Map<string, number>();
  let total = 0;

  function add(address: string, amount: number): void {
    const held = (byAddress.get(address) ?? 0) + amount;
    if (held > 0) byAddress.set(address, held);
    else byAddress.delete(address);
    total += amount;
  }

  function admit(address: string): (() => void) | Refusal {
    if (limitsAddresses && (byAddress.get(address) ?? 0) >= STREAMS_AN_ADDRESS) {
      return refuse("rate-limited", `This address may follow ${STREAMS_AN_ADDRESS} games at once.`);
    }
    if (total >= STREAMS_IN_ALL)
      return refuse("unavailable", "The server has no room for another stream.");
    add(address, 1);
    return () => add(address, -1);
  }

  return { admit, count: () => total };
}
