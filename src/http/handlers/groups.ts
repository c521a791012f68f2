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
import { created, type Handler, type Handlers, noContent, ok, playerOf, urlOf } from "../handler";
import { keyedOf } from "../request/keyed";
import { fieldsText, type Table, tableText } from "../response/layout";
import { gamesReply } from "./game-replies";
import { forIndependent, forMembers, forOwners } from "./access";

const GROUPS: Table<PublicGroup> = {
  name: "groups",
  whenEmpty: "You are in no group.",
  columns: [
    ["Name", ({ name }) => name],
    ["Role", ({ role }) => role],
    ["Members", ({ memberCount }) => memberCount],
    ["Id", ({ id }) => id],
  ],
};

function codeFields(code: Pick<PublicGroup, "joinCode" | "joinCodeExpiresAt">) {
  return { "Join code": code.joinCode, "Works until": code.joinCodeExpiresAt };
}

function groupText({ id, name, timeZone, role, memberCount, ...code }: PublicGroup): string {
  return fieldsText({
    Group: name,
    Id: id,
    "Time zone": timeZone,
    Members: memberCount,
    "Your role": role,
    ...codeFields(code),
  });
}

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
    return created(group, groupText, ({ id }) => urlOf(site, `/groups/${id}`));
  }),

  listMyGroups: async (call) =>
    ok(await listGroupsOf(call.site.parlor, playerOf(call), call.query), (page) =>
      tableText(GROUPS, page),
    ),

  getGroup: forMembers(({ site }, { group }) => ok(showGroup(site.parlor, group), groupText)),

  updateGroup: forOwners(async ({ site, body }, owner) =>
    ok(await editGroup(site.parlor, owner, body), groupText),
  ),

  deleteGroup: forOwners(async ({ site }, owner) =>
    noContent(await deleteGroup(site.parlor, owner)),
  ),

  createJoinCode: forOwners(async (call, owner) =>
    created(await replaceJoinCode(call.site.parlor, owner, call.body, keyedOf(call)), (code) =>
      fieldsText(codeFields(code)),
    ),
  ),

  deleteJoinCode: forOwners(async ({ site }, owner) =>
    noContent(await stopJoining(site.parlor, owner)),
  ),

  listGroupGames: forOwners(async (call, owner) =>
    gamesReply(call.say, await listGamesIn(call.site.parlor, playerOf(call), owner, call.query)),
  ),
};
