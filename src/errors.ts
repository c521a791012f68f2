export function messageOf(error: unknown): string {
  const hasMessage = typeof error === "object" && error !== null && "message" in error;
  return String(hasMessage ? error.message : error);
}

/** Puts what was being done in front of the message of whatever goes wrong. */
export async function explaining<Result>(
  what: string,
  task: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    throw new Error(`${what}: ${messageOf(error)}`, { cause: error });
  }
}
