import { dataOf, guestApi } from "../api/client";
import { useLoad } from "./use-load";

// It changes only when the server is restarted, so one answer serves the whole visit.
let isClosed: boolean | undefined;

async function readIsClosed(): Promise<boolean> {
  return (isClosed ??= (await dataOf(guestApi.GET("/"))).registration === "closed");
}

/** Whether only a code lets someone in. False until the server has said so. */
export function useIsRegistrationClosed(): boolean {
  return useLoad(readIsClosed).data ?? isClosed ?? false;
}
