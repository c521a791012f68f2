import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuseField } from "../../domain/refusal";
import type { Code } from "../../services/core/codes";
import {
  findEarlierJoinByName,
  type JoinedByName,
  joinGroup,
  joinGroupByName,
} from "../../services/features/groups/join";
import type { Joiner } from "../../services/features/players/players";
import { findCode } from "../../services/features/seating/join-codes";
import {
  findEarlierJoin,
  type Guest,
  type JoinedGame,
  joinGame,
} from "../../services/features/seating/by-code";
import { type Call, type Handlers, ok, urlOf } from "../handler";
import { spending } from "../limits/allowance";
import { addressOf } from "../limits/rate-limits";
import { keyedOf } from "../request/keyed";
import { fieldsText } from "../response/layout";

interface Joining extends Pick<Code, "kind" | "id"> {
  readonly path: string;
  /** Null for a caller with a token, who has a name already. */
  readonly player: Joiner | null;
}

const NAME_NEEDED = refuseField("/body/name", message("join.name-needed"));

function inGame(joined: JoinedGame | Refusal): Joining | Refusal {
  if (isRefusal(joined)) return joined;
  const { game, id, player } = joined;
  return { kind: "game", id, path: `/games/${game}/${id}`, player };
}

function inGroup(
  joined: JoinedByName | { groupId: string; player: null } | Refusal,
): Joining | Refusal {
  if (isRefusal(joined)) return joined;
  const { groupId: id, player } = joined;
  return { kind: "group", id, path: `/groups/${id}`, player };
}

async function admit(call: Call<"join">, code: Code, guest: Guest): Promise<Joining | Refusal> {
  const [{ parlor }, { kind, id }, keyed] = [call.site, code, keyedOf(call)];
  if (kind === "game") return inGame(await joinGame(parlor, code, guest, keyed));
  if (typeof guest === "string") return inGroup(await joinGroupByName(parlor, code, guest, keyed));
  return inGroup((await joinGroup(parlor, code, guest, keyed)) ?? { groupId: id, player: null });
}

/** For a retry, whose code may have stopped working since. */
async function repeatJoin(call: Call<"join">, guest: Guest): Promise<Joining | Refusal | null> {
  const [{ parlor }, keyed] = [call.site, keyedOf(call)];
  const game = await findEarlierJoin(parlor, guest, keyed);
  if (game) return inGame(game);
  const group = await findEarlierJoinByName(parlor, keyed);
  return group && inGroup(group);
}

async function join(call: Call<"join">): Promise<Joining | Refusal> {
  const { site, request, caller, body } = call;
  const [guest, address] = [caller ?? body.name, addressOf(request)];
  const found = await findCode(site.parlor, body.joinCode, caller);
  const earlier = isRefusal(found) && guest && (await repeatJoin(call, guest));
  if (earlier) return earlier;

  const code = site.allowances.wrongCodes.join(address, body.joinCode, found);
  if (isRefusal(code)) return code;
  if (caller) return admit(call, code, caller);
  if (guest === undefined) return NAME_NEEDED;
  const { players, groupJoins } = site.allowances;
  return spending(code.kind === "game" ? players : groupJoins, address, 1, () =>
    admit(call, code, guest),
  );
}

export const joinHandlers: Handlers<"join"> = {
  join: async (call) =>
    ok(await join(call), ({ path, player }) =>
      fieldsText(call.say, {
        "field.joined": urlOf(call.site, path),
        "field.as": player?.name ?? null,
        "field.token": player?.token ?? null,
        "field.sign-in-code": player?.signInCode ?? null,
      }),
    ),
};
