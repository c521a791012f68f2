import type { Loaded } from "../hooks/use-load";
import { say } from "../wording";
import { Button } from "./button";

export function Alert({ words }: { words?: string | null }) {
  return words ? (
    <p class="alert" role="alert">
      {words}
    </p>
  ) : null;
}

/** Why something could not be loaded, and a way to ask again or to go on. */
export function Trouble({ of: { trouble, isGone, reload } }: { of: Loaded<unknown> }) {
  return trouble ? (
    <div class="alert with-button">
      <p role="alert">{trouble}</p>
      {isGone ? (
        <a class="button" href="#/">
          {say("challenge.back-to-the-games")}
        </a>
      ) : (
        <Button onPress={reload}>{say("parts.try-again")}</Button>
      )}
    </div>
  ) : null;
}
