import { isRefusal, type Refusal } from "../../domain/refusal";
import {
  asIndependent,
  asListOwner,
  asMember,
  asTokenHolder,
  inChallenge,
  type IndependentAction,
  isOwner,
  type Membership,
  onlyOwner,
} from "../../services/core/access";
import type { Parlor, Player } from "../../services/core/parlor";
import { type Call, playerOf } from "../handler";

type ForId = Pick<Call<"getGroup">, "site" | "caller" | "denialNow" | "params">;

/** Makes a wrapper for handlers, which run only once `reach` has let the caller at the path's `id`. */
function behind<Access extends Membership>(
  reach: (parlor: Parlor, caller: Player | null, id: string) => Promise<Access | Refusal>,
) {
  return <Made extends ForId, Answer>(
      handler: (call: Made, access: Access) => Answer | Promise<Answer>,
    ) =>
    async (call: Made): Promise<Answer | Refusal> => {
      const enter = () => reach(call.site.parlor, call.caller, call.params.id);
      const access = await enter();
      if (isRefusal(access)) return access;

      const denialNow = async () => {
        const now = (await call.denialNow()) ?? (await enter());
        return [isOwner(access) ? onlyOwner(now) : now].find(isRefusal);
      };
      return handler({ ...call, denialNow }, access);
    };
}

export const forMembers = behind(asMember);
export const forOwners = behind(async (...asked) => onlyOwner(await asMember(...asked)));
export const forEntrants = behind(inChallenge);
export const forChallengeOwners = behind(async (...asked) =>
  onlyOwner(await inChallenge(...asked)),
);

type FromPlayer = Pick<ForId, "site" | "caller">;

/** The same for a proof that is checked once. */
function withProof<Needs extends FromPlayer, Proof>(
  prove: (call: Needs) => Proof | Refusal | Promise<Proof | Refusal>,
) {
  return <Made extends Needs, Answer>(
      handler: (call: Made, proof: Proof) => Answer | Promise<Answer>,
    ) =>
    async (call: Made): Promise<Answer | Refusal> => {
      const proof = await prove(call);
      return isRefusal(proof) ? proof : handler(call, proof);
    };
}

export const forTokenHolders = withProof((call: FromPlayer) => asTokenHolder(playerOf(call)));
export const forListOwners = withProof((call: FromPlayer & Pick<ForId, "params">) =>
  asListOwner(call.site.parlor, playerOf(call), call.params.id),
);
export const forIndependent = (action: IndependentAction) =>
  withProof((call: FromPlayer) => asIndependent(playerOf(call), action));
