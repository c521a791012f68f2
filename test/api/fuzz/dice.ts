export function diceOf(random) {
  const pick = (items) => items[random(items.length)];
  return {
    below: random,
    pick,
    percent: (chance) => random(100) < chance,
    several: (most, make) => Array.from({ length: random(most + 1) }, make),
  };
}
