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

type ForId = Pick<Call<"getGroup">, "site" | "caller" | "recheckAccess" | "params">;

/**
 * Makes a wrapper for handlers. A wrapped handler runs only if `prove` gives the caller access to
 * the path's `id`.
 */
function withAccess<Access extends Membership>(
  prove: (parlor: Parlor, caller: Player | null, id: string) => Promise<Access | Refusal>,
) {
  return <Made extends ForId, Answer>(
      handler: (call: Made, access: Access) => Answer | Promise<Answer>,
    ) =>
    async (call: Made): Promise<Answer | Refusal> => {
      const check = () => prove(call.site.parlor, call.caller, call.params.id);
      const access = await check();
      if (isRefusal(access)) return access;

      const recheckAccess = async () => {
        const now = (await call.recheckAccess()) ?? (await check());
        return [isOwner(access) ? onlyOwner(now) : now].find(isRefusal);
      };
      return handler({ ...call, recheckAccess }, access);
    };
}

export const forMembers = withAccess(asMember);
export const forOwners = withAccess(async (...asked) => onlyOwner(await asMember(...asked)));
export const forEntrants = withAccess(inChallenge);
export const forChallengeOwners = withAccess(async (...asked) =>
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
