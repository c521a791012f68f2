import type { ComponentChildren } from "preact";
import { readMyGroups } from "../../api/groups";
import type { Game } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { Heading } from "../../parts/heading";
import { CodeBox } from "../account/code-box";

/** Around a pupil's puzzle. On a shared computer, Back would show its answer to the next pupil. */
export function TeachersOnly({ game, children }: { game: Game; children: ComponentChildren }) {
  const loaded = useLoad(readMyGroups);
  if (!loaded.data) return <Trouble of={loaded} />;
  if (loaded.data.some(({ id, role }) => id === game.groupId && role === "owner")) {
    return <>{children}</>;
  }
  return (
    <div class="pages">
      <Heading>This puzzle is someone else's</Heading>
      <CodeBox />
    </div>
  );
}
