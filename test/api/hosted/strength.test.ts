import { NEWCOMER, proven, ratingsAfter } from "../../../src/services/features/ratings/method";
import { seededRandom } from "../../domain/support/session";

// The simulation of docs/playing-together.md. Its games follow a normal model, which the ratings don't assume.

const PLAYERS = 12;
const GAP = 0.3;
const GAMES_EACH = 200;
const LEAGUES = 5;

/** The share of pairs of players that a league's ratings put in their true order. */
async function agreement(seats, seed, gap = GAP) {
  const random = seededRandom(seed);
  const uniform = () => (random(2 ** 30) + 0.5) / 2 ** 30;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const ratings = Array(PLAYERS).fill(NEWCOMER);

  for (let game = 0; game < (GAMES_EACH * PLAYERS) / seats; game++) {
    const drawn = new Set();
    while (drawn.size < seats) drawn.add(random(PLAYERS));
    const table = [...drawn];
    const forms = table.map((player) => player * gap + normal());
    const resultAt = (seat) => (forms[seat] === Math.max(...forms) ? "won" : "lost");
    const after = await ratingsAfter(
      table.map((player, seat) => ({ ...ratings[player], result: resultAt(seat) })),
    );
    table.forEach((player, seat) => (ratings[player] = after[seat]));
  }
  const places = ratings.map(proven);
  const pairs = places.flatMap((place, player) =>
    places.slice(0, player).map((weaker) => place > weaker),
  );
  return pairs.filter(Boolean).length / pairs.length;
}

async function meanAgreement(seats, gap?) {
  let sum = 0;
  for (let seed = 1; seed <= LEAGUES; seed++) sum += await agreement(seats, seed, gap);
  return sum / LEAGUES;
}

test.each([
  [2, 0.97],
  [3, 0.95],
  [4, 0.96],
  [5, 0.97],
  [6, 0.97],
])("at tables of %i, ratings put %d of the pairs in their true order", async (seats, share) => {
  expect(await meanAgreement(seats)).toBeCloseTo(share, 2);
});

test("among equals they do no better than chance", async () => {
  expect(await meanAgreement(2, 0)).toBeCloseTo(0.44, 2);
});

test.each([
  ["losing", false],
  ["quitting", true],
])("%s never pays, even beside a much stronger player who does the same", async (_, hasQuit) => {
  const rated = (share, more) => ({ ...NEWCOMER, rating: NEWCOMER.rating * share, ...more });
  const weak = rated(0.2, { result: "lost", hasQuit });
  const strong = rated(2, { result: "lost", hasQuit });
  const [after] = await ratingsAfter([weak, strong, rated(1, { result: "won" })]);
  expect(after.rating).toBeLessThanOrEqual(weak.rating);
});
