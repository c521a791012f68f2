import type { WheelOfFortune } from "../../api/types";

/** Says why Spin or the vowels are off. Whether they are is for the server's `actions` to say. */
export function promptsOf({ state }: WheelOfFortune, can: (action: string) => boolean) {
  const vowels = "Buy a vowel";
  if (can("guess")) return { spin: "Call a consonant first", vowels: `${vowels} after that` };
  if (!can("solve")) return { spin: "Wait a moment", vowels };
  const whyNoVowel = state.hasHiddenVowels ? "Win more to buy a vowel" : "No vowels are left";
  return {
    spin: can("spin") ? "Your turn" : "No consonants are left",
    vowels: can("buy-vowel") ? `${vowels} for $250` : whyNoVowel,
  };
}
