import { message } from "../../domain/message";
import { isRefusal } from "../../domain/refusal";
import { asIndependent, asMember, onlyOwner } from "../../services/core/access";
import { leaveGroup, removeMember } from "../../services/features/groups/departures";
import {
  editMember,
  listMembers,
  type PublicMember,
  replaceMembersCode,
} from "../../services/features/groups/members";
import { moveMember } from "../../services/features/groups/move";
import { addMembers, type Card } from "../../services/features/groups/roster";
import { previewRoster } from "../../services/features/groups/roster-preview";
import { created, type Handlers, noContent, ok, playerOf } from "../handler";
import { spending } from "../limits/allowance";
import { addressOf } from "../limits/rate-limits";
import { keyedOf } from "../request/keyed";
import { sentFileOf } from "../request/upload";
import { pageOrCsv } from "../response/csv";
import { type Table, tableText } from "../response/layout";
import { doubtsInWords } from "../response/problems";
import { forMembers, forOwners } from "./access";
import { signInCodeText } from "./sign-in";

const MEMBERS: Table<PublicMember> = {
  name: "members",
  whenEmpty: message("empty.members"),
  columns: [
    [message("column.name"), ({ name }) => name],
    [message("column.role"), ({ role }) => message("cell.role", { role })],
    [
      message("column.managed"),
      ({ managed }) => (managed ? message("cell.yes") : message("cell.no")),
    ],
    [message("column.external-id"), ({ externalId }) => externalId ?? ""],
    [message("column.player-id"), ({ playerId }) => playerId],
  ],
};

const CARDS: Table<Card> = {
  ...MEMBERS,
  columns: [
    [message("column.name"), ({ name }) => name],
    [message("column.sign-in-code"), ({ signInCode }) => signInCode ?? message("cell.has-code")],
    [message("column.player-id"), ({ playerId }) => playerId],
  ],
};

export const memberHandlers: Handlers<
  | "listMembers"
  | "addMembers"
  | "previewRoster"
  | "updateMember"
  | "moveMember"
  | "removeMember"
  | "createMemberSignInCode"
> = {
  listMembers: forOwners((call, owner) =>
    pageOrCsv(call, MEMBERS, (page) =>
      listMembers(call.site.parlor, playerOf(call), owner, { ...call.query, ...page }),
    ),
  ),

  addMembers: forOwners(async (call, owner) => {
    const { site, request, body } = call;
    const items = await spending(
      site.allowances.rosterMembers,
      addressOf(request),
      body.members.length,
      () => addMembers(site.parlor, owner, body.members, keyedOf(call)),
      (cards) => cards.filter(({ signInCode }) => signInCode !== null).length,
    );
    return isRefusal(items)
      ? items
      : created({ items }, (roster) => tableText(call.say, CARDS, roster));
  }),

  previewRoster: forOwners(async (call) => {
    const roster = await previewRoster(playerOf(call), { ...call.query, ...sentFileOf(call) });
    return isRefusal(roster)
      ? roster
      : ok({ ...roster, doubts: doubtsInWords(roster.doubts, call.say) });
  }),

  updateMember: forOwners(async ({ site, say, params, body }, owner) =>
    ok(await editMember(site.parlor, owner, params.playerId, body), (member) =>
      tableText(say, MEMBERS, { items: [member] }),
    ),
  ),

  moveMember: forOwners(async (call, from) => {
    const [{ parlor }, { playerId }] = [call.site, call.params];
    const to = onlyOwner(await asMember(parlor, call.caller, call.body.groupId));
    if (isRefusal(to)) return to;
    return ok(await moveMember(parlor, from, to, playerId, keyedOf(call)), (member) =>
      tableText(call.say, MEMBERS, { items: [member] }),
    );
  }),

  removeMember: forMembers(async (call, membership) => {
    const [{ parlor }, { playerId }] = [call.site, call.params];
    if (playerId === membership.playerId) {
      const player = asIndependent(playerOf(call), "leaveGroup");
      return isRefusal(player) ? player : noContent(await leaveGroup(parlor, player, membership));
    }
    const owner = onlyOwner(membership);
    return isRefusal(owner) ? owner : noContent(await removeMember(parlor, owner, playerId));
  }),

  createMemberSignInCode: forOwners(async (call, owner) =>
    created(
      await replaceMembersCode(call.site.parlor, owner, call.params.playerId, keyedOf(call)),
      signInCodeText(call.say),
    ),
  ),
};
