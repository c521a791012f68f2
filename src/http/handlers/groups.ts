import { message } from "../../domain/message";
import { listGamesIn } from "../../services/games/list";
import {
  createGroup,
  deleteGroup,
  editGroup,
  listGroupsOf,
  type PublicGroup,
  showGroup,
} from "../../services/features/groups/groups";
import { replaceJoinCode, stopJoining } from "../../services/features/groups/join-code";
import type { Say } from "../../wording/say";
import { created, type Handler, type Handlers, noContent, ok, playerOf, urlOf } from "../handler";
import { keyedOf } from "../request/keyed";
import { fieldsText, type Table, tableText } from "../response/layout";
import { gamesReply } from "./game-replies";
import { forIndependent, forMembers, forOwners } from "./access";

const GROUPS: Table<PublicGroup> = {
  name: "groups",
  whenEmpty: message("empty.groups"),
  columns: [
    [message("column.name"), ({ name }) => name],
    [message("column.role"), ({ role }) => message("cell.role", { role })],
    [message("column.members"), ({ memberCount }) => memberCount],
    [message("column.id"), ({ id }) => id],
  ],
};

function codeFields(code: Pick<PublicGroup, "joinCode" | "joinCodeExpiresAt">) {
  return { "field.join-code": code.joinCode, "field.works-until": code.joinCodeExpiresAt };
}

const groupText =
  (say: Say) =>
  ({ id, name, timeZone, language, role, memberCount, ...code }: PublicGroup) =>
    fieldsText(say, {
      "field.group": name,
      "field.id": id,
      "field.time-zone": timeZone,
      "field.language": language,
      "field.members": memberCount,
      "field.your-role": say("cell.role", { role }),
      ...codeFields(code),
    });

export const groupHandlers: Handlers<
  | "createGroup"
  | "listMyGroups"
  | "getGroup"
  | "updateGroup"
  | "deleteGroup"
  | "createJoinCode"
  | "deleteJoinCode"
> & { listGroupGames: Handler<"listGroupGames", unknown> } = {
  createGroup: forIndependent("makeGroup")(async (call, player) => {
    const { site, body } = call;
    const group = await createGroup(site.parlor, player, body, keyedOf(call));
    return created(group, groupText(call.say), ({ id }) => urlOf(site, `/groups/${id}`));
  }),

  listMyGroups: async (call) =>
    ok(await listGroupsOf(call.site.parlor, playerOf(call), call.query), (page) =>
      tableText(call.say, GROUPS, page),
    ),

  getGroup: forMembers(({ site, say }, { group }) =>
    ok(showGroup(site.parlor, group), groupText(say)),
  ),

  updateGroup: forOwners(async ({ site, say, body }, owner) =>
    ok(await editGroup(site.parlor, owner, body), groupText(say)),
  ),

  deleteGroup: forOwners(async ({ site }, owner) =>
    noContent(await deleteGroup(site.parlor, owner)),
  ),

  createJoinCode: forOwners(async (call, owner) =>
    created(await replaceJoinCode(call.site.parlor, owner, call.body, keyedOf(call)), (code) =>
      fieldsText(call.say, codeFields(code)),
    ),
  ),

  deleteJoinCode: forOwners(async ({ site }, owner) =>
    noContent(await stopJoining(site.parlor, owner)),
  ),

  listGroupGames: forOwners(async (call, owner) =>
    gamesReply(call.say, await listGamesIn(call.site.parlor, playerOf(call), owner, call.query)),
  ),
};
