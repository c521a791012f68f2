import { send } from "./connection";
import { forgetKeyOf } from "./unsettled";

/**
 * Whether an unanswered action in a game got through, asked without doing it now. Under its own
 * key it is answered as before, if it was done. If not, it is refused, since no game has version 0.
 */
export async function wasPlayed(unanswered: Request): Promise<boolean> {
  // A rematch is accepted whatever the version.
  if (unanswered.method !== "POST" || unanswered.url.endsWith("/rematch")) return false;
  const question = unanswered.clone();
  question.headers.set("If-Match", '"0"');
  const { ok } = await send(question);
  if (ok) await forgetKeyOf(unanswered);
  return ok;
}
