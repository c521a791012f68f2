import { createAllowances, GROUP_JOINS_AN_HOUR } from "../../../src/http/limits/allowances";
import { SPENDERS_REMEMBERED } from "../../../src/http/limits/allowance";
import { createTally } from "../../../src/http/limits/tally";
import { WRONG_JOIN_CODES_A_MINUTE } from "../../../src/http/limits/wrong-codes";
import { english } from "../../../src/wording/say";
import { newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, times } from "../../support/playing";

const AS_SHIPPED = { env: { PARLOR_RATE_LIMIT: "", PARLOR_TRUST_PROXY: "1" } };
const from = (n) => ({ "X-Forwarded-For": `192.0.2.${n}` });
const countOf = (replies, wanted) => replies.filter((reply) => outcome(reply) === wanted).length;

function pass(seconds) {
  const later = Date.now() + seconds * 1000;
  jest.spyOn(Date, "now").mockReturnValue(later);
}

let api;
beforeEach(async () => {
  api = await startParlor(AS_SHIPPED);
});
afterEach(() => jest.restoreAllMocks());

describe("wrong sign-in codes", () => {
  const cardOf = async (player) => (await player.created("/me/sign-in-code")).signInCode;
  const tryCode = (signInCode, headers?) => api.post("/tokens", { signInCode }, headers);
  // No code has a U.
  const nearly = (code, n) => `${code.slice(0, 10)}U${n}`;

  test("lock one card from every address, however it is typed, and a new card ends that", async () => {
    const [ada, ben] = await times(2, () => api.newPlayer());
    const [card, otherCard] = [await cardOf(ada), await cardOf(ben)];
    expect(countOf(await times(15, () => tryCode(card)), "201")).toBe(15);

    const spellings = [card, card.toLowerCase().replaceAll("-", " ")];
    const wrong = await times(130, (n) => tryCode(nearly(spellings[n % 2], n), from(n % 3)));
    expect(countOf(wrong, "401 unauthorized")).toBe(10);
    expect(countOf(wrong, "429 rate-limited")).toBe(120);
    expect(outcome(await tryCode(card, from(9)))).toBe("429 rate-limited");
    expect(outcome(await tryCode(otherCard, from(0)))).toBe("201");
    expect(outcome(await tryCode(await cardOf(ada), from(0)))).toBe("201");
  });

  test("never lock out their address", async () => {
    const card = await cardOf(await api.newPlayer());
    const wrong = await times(150, (n) => tryCode(`U${n}`));
    expect(countOf(wrong, "401 unauthorized")).toBe(150);
    expect(outcome(await tryCode(card))).toBe("201");
  });

  test("are 10 a minute and 50 a day, and Retry-After says when to come back", async () => {
    const card = await cardOf(await api.newPlayer());
    const waits = [];
    for (let round = 0; round < 5; round++) {
      const wrong = await times(11, (n) => tryCode(nearly(card, n)));
      expect(countOf(wrong, "401 unauthorized")).toBe(10);
      waits.push(Number((await tryCode(card)).headers["retry-after"]));
      pass(waits.at(-1));
    }
    expect(Math.max(...waits.slice(0, 4))).toBeLessThanOrEqual(60);
    expect(waits[4]).toBeGreaterThan(86_000);
    expect(outcome(await tryCode(card))).toBe("201");
  });

  test("keep their lock through a flood of others, which locks no other card", () => {
    pass(0);
    const { signIn } = createAllowances({ rateLimit: 6000, secret: "" }).wrongCodes;
    const wrong = { refused: "unauthorized" };
    for (let n = 0; n < 10; n++) signIn("CARD-CARD-0000", wrong);
    for (let n = 0; n <= SPENDERS_REMEMBERED; n++) signIn(`${n}`, wrong);
    expect(signIn("CARD-CARD-2222", "Ada")).toMatchObject({ refused: "rate-limited" });
    for (let n = 0; n < 1000; n++) expect(signIn(`X${n}`, "Ben")).toBe("Ben");
  });

  test("are never undercounted, even by a tally that is far too small", () => {
    const tally = createTally(64, 60_000);
    for (let n = 0; n < 300; n++) tally.add(`key ${n % 100}`);
    for (let n = 0; n < 100; n++) expect(tally.read(`key ${n}`).used).toBeGreaterThanOrEqual(3);
  });
});

describe("join codes", () => {
  const join = (joinCode, headers?) => api.post("/join", { joinCode, name: "Ada" }, headers);

  test("the same wrong one counts once, however it is typed", async () => {
    const { joinCode } = await newGroup(api);
    const wrong = await times(150, (n) => join(n % 2 ? "UUUU-0000" : "uuuu oooo"));
    expect(countOf(wrong, "404 not-found")).toBe(150);
    expect(outcome(await join(joinCode))).toBe("200");
  });

  test("after its wrong ones, an address learns nothing from any, but still signs in", async () => {
    const { joinCode, owner } = await newGroup(api);
    const wrong = await times(WRONG_JOIN_CODES_A_MINUTE + 10, (n) => join(`U${n}`));
    expect(countOf(wrong, "429 rate-limited")).toBe(10);
    for (const tried of [joinCode, "U0", "UU", "UU"]) {
      expect(outcome(await join(tried))).toBe("429 rate-limited");
    }
    expect(outcome(await join(joinCode, from(1)))).toBe("200");
    expect(outcome(await api.post("/tokens", await owner.created("/me/sign-in-code")))).toBe("201");
  });

  test("an address may join groups by name 5,000 times an hour", () => {
    const { groupJoins } = createAllowances({ rateLimit: 6000, secret: "" });
    expect(groupJoins.take("192.0.2.1", GROUP_JOINS_AN_HOUR)).toBeNull();
    expect(english(groupJoins.take("192.0.2.1").detail)).toContain("5000 times an hour");
  });
});
