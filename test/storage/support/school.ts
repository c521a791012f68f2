import { DAY_MS } from "../../../src/domain/calendar";
import { begin, giveUp, itemsOf, setChallenge, win } from "../../support/challenges";
import { enrol, newGroup, signIn } from "../../support/groups";

const WORDS = ["comet", "orbit"];

/** Leaves a class in the middle of its homework. The function returned carries on at another server. */
export async function leaveClassAtWork(api) {
  const group = await newGroup(api);
  const expiresAt = new Date(Date.parse(group.createdAt) + 365 * DAY_MS).toISOString();
  const { joinCode } = await group.owner.created(`${group.path}/join-code`, { expiresAt });
  const [pupil] = await enrol(group, "Zoë");
  const homework = await setChallenge(group, WORDS);
  await giveUp(pupil, homework);
  const { id } = await begin(pupil, homework);

  return async function expectClassToCarryOn(moved) {
    const device = await signIn(moved, pupil.signInCode);
    expect((await win(device, await begin(device, homework), WORDS)).id).toBe(id);
    const owner = group.owner.at(moved);
    expect(await itemsOf(owner, homework, "standings")).toMatchObject([
      { name: "Zoë", played: 2, points: 9 },
    ]);
    expect(await itemsOf(owner, homework, "puzzles")).toMatchObject([
      { played: 1, won: 0 },
      { played: 1, won: 1 },
    ]);
    expect((await moved.post("/join", { joinCode, name: "Late" })).status).toBe(200);
  };
}
