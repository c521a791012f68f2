import { isRefusal, type Refusal, refuseField } from "../../domain/refusal";
import { joinGroup, joinGroupByName } from "../../services/groups/join";
import { type Code, findCode, type Joiner } from "../../services/join-codes";
import { type Call, type Handlers, ok, urlOf } from "../handler";
import { countingWrongCodes, spending } from "../limits/allowances";
import { addressOf } from "../limits/rate-limits";
import { keyedOf } from "../request/keyed";
import { fieldsText } from "../response/layout";

const NAME_NEEDED = refuseField("/body/name", "name is required to join without a token.");

/** Null for a caller with a token, who has a name already. */
async function admit(call: Call<"join">, code: Code): Promise<Joiner | null | Refusal> {
  const {
    site,
    request,
    caller,
    body: { name },
  } = call;
  if (caller) return joinGroup(site.parlor, code, caller, keyedOf(call));
  if (name === undefined) return NAME_NEEDED;
  return spending(site.allowances.players, addressOf(request), 1, () =>
    joinGroupByName(site.parlor, code, name, keyedOf(call)),
  );
}

export const joinHandlers: Handlers<"join"> = {
  async join(call) {
    const { site, request, body } = call;
    const found = await findCode(site.parlor, body.joinCode);
    const code = countingWrongCodes(site.allowances, addressOf(request), found);
    if (isRefusal(code)) return code;
    const player = await admit(call, code);
    if (isRefusal(player)) return player;

    const path = `/groups/${code.id}`;
    return ok({ kind: code.kind, id: code.id, path, player }, () =>
      fieldsText({
        Joined: urlOf(site, path),
        As: player?.name ?? null,
        Token: player?.token ?? null,
        "Sign-in code": player?.signInCode ?? null,
      }),
    );
  },
};
