import { clientOf } from "../../support/parlor";
import { setChallenge } from "../../support/challenges";
import { enrol, newGroup, newMember, signIn } from "../../support/groups";
import { upload } from "../../support/playing";

/** A group, with one of each kind of caller. */
export async function newSchool(api) {
  const [group, other, outsider] = await Promise.all([
    newGroup(api),
    newGroup(api),
    api.newPlayer(),
  ]);
  const [[pupil, target], member, removed] = await Promise.all([
    enrol(group, "Pupil", "Target"),
    newMember(api, group),
    newMember(api, group),
  ]);
  const [managed] = await Promise.all([
    signIn(api, pupil.signInCode),
    group.owner.delete(`${group.path}/members/${removed.id}`),
  ]);
  const callers = {
    none: clientOf(api.url),
    outsider,
    member,
    managed,
    removed,
    owner: group.owner,
    otherOwner: other.owner,
  };
  return { group, other, target, callers };
}

/** By the start of a path: makes what it names in a school, and gives its parameters and any `body`. */
const TARGETS = {
  "/games/": ({ group, callers }, path) =>
    path.includes("{id}") && callers.member.start(path.split("/")[2], { groupId: group.id }),
  "/players/{id}": ({ target }) => target,
  "/leaderboards/": () => ({ game: "hangman" }),
  "/ratings/": () => ({ game: "tic-tac-toe" }),
  "/me/tokens/{id}": () => ({ id: "current" }),
  "/tokens": ({ target }) => ({ body: { signInCode: target.signInCode } }),
  "/join": ({ other }) => ({ body: { joinCode: other.joinCode } }),
  "/word-lists/{id}": (school) => (school.list ??= upload(school.callers.member, "comet\norbit\n")),
  "/challenges/{id}": async ({ group, target }) => ({
    ...(await setChallenge(group, ["comet", "orbit"])),
    puzzle: 2,
    playerId: target.id,
  }),
  "/groups/{id}/members/{playerId}/move": async (school) => {
    const { group, target } = school;
    school.second ??= await group.owner.created("/groups", { name: "Class 4C" });
    return { id: group.id, playerId: target.id, body: { groupId: school.second.id } };
  },
  "/groups/{id}": ({ group, target }) => ({ id: group.id, playerId: target.id }),
};

export async function aimAt(school, path) {
  const [, make] = Object.entries(TARGETS).find(([start]) => path.startsWith(start)) ?? [];
  const target = (await make?.(school, path)) || {};
  return { url: path.replace(/\{(\w+)\}/g, (_, name) => target[name]), body: target.body };
}
