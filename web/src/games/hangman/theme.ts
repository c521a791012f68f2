import type { Game } from "../../api/types";
import { store } from "../../browser/storage";
import { useStored } from "../../hooks/use-browser";

export type Theme = "gallows" | "snowman";

export const setTheme = (theme: Theme) => store({ theme });

/** What this device chose. Until it chooses, a class's games have the snowman. */
export function useTheme(game?: Game): Theme {
  const chosen = useStored("theme") ?? (game?.groupId ? "snowman" : "gallows");
  return chosen === "snowman" ? "snowman" : "gallows";
}
