import { isRefusal, type Refusal } from "../../domain/refusal";
import { asMember, inChallenge, onlyOwner } from "../../services/access";
import type { Parlor, Player } from "../../services/parlor";
import type { Site } from "../handler";

interface ForId {
  readonly site: Site;
  readonly caller: Player | null;
  readonly params: { readonly id: string };
}

/** Makes a wrapper for handlers, which run only once `reach` has let the caller at the path's `id`. */
function behind<Access extends object>(
  reach: (parlor: Parlor, caller: Player | null, id: string) => Promise<Access | Refusal>,
) {
  return <Call extends ForId, Answer>(
      handler: (call: Call, access: Access) => Answer | Promise<Answer>,
    ) =>
    async (call: Call): Promise<Answer | Refusal> => {
      const access = await reach(call.site.parlor, call.caller, call.params.id);
      return isRefusal(access) ? access : handler(call, access);
    };
}

export const forMembers = behind(asMember);
export const forOwners = behind(async (...asked) => onlyOwner(await asMember(...asked)));
export const forEntrants = behind(inChallenge);
export const forSetters = behind(async (...asked) => onlyOwner(await inChallenge(...asked)));
