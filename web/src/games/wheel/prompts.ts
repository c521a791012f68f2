import type { WheelOfFortune } from "../../api/types";
import { dollars, say } from "../../wording";

/** Says why Spin or the vowels are off. Whether they are is for the server's `actions` to say. */
export function promptsOf({ state }: WheelOfFortune, can: (action: string) => boolean) {
  const vowels = say("wheel.buy-a-vowel");
  if (can("guess"))
    return {
      spin: say("wheel.call-a-consonant-first"),
      vowels: say("wheel.buy-a-vowel-after-that"),
    };
  if (!can("solve")) return { spin: say("wheel.wait-a-moment"), vowels };
  const whyNoVowel = state.hasHiddenVowels
    ? say("wheel.win-more-to-buy")
    : say("wheel.no-vowels-are-left");
  return {
    spin: can("spin") ? say("wheel.your-turn") : say("wheel.no-consonants-are-left"),
    vowels: can("buy-vowel")
      ? say("wheel.buy-a-vowel-for-price", { price: dollars(state.vowelPrice) })
      : whyNoVowel,
  };
}
