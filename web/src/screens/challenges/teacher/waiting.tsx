import { useEffect } from "preact/hooks";
import { readResults } from "../../../api/challenges";
import { useLoad } from "../../../hooks/use-load";
import { Trouble } from "../../../parts/alert";
import { say } from "../../../wording";
import type { TeacherProps } from "./live-results";

// Nothing is announced when someone joins the class.
const JOINERS_MS = 5000;
const MOST_NAMES = 40;

/** Before a race, everyone who is in it. During one, whoever has finished the open puzzle. */
export function Waiting({ challenge, news }: Pick<TeacherProps, "challenge" | "news">) {
  const { id, currentPuzzle } = challenge;
  const loaded = useLoad(
    () => readResults(id, currentPuzzle ?? undefined),
    [currentPuzzle, news?.finished],
  );
  useEffect(() => {
    if (currentPuzzle || !loaded.data) return;
    const timer = setTimeout(loaded.reload, JOINERS_MS);
    return () => clearTimeout(timer);
  }, [currentPuzzle, loaded.data]);
  const waiting = (loaded.data ?? []).filter(
    ({ games }) =>
      !currentPuzzle || games.some(({ puzzle, result }) => puzzle === currentPuzzle && result),
  );
  if (loaded.trouble || waiting.length === 0) return <Trouble of={loaded} />;
  const count = waiting.length;
  const title = currentPuzzle
    ? say("teacher.waiting-finished", { count })
    : say("teacher.waiting-to-start", { count });
  return (
    <section class="waiting">
      <h3>{title}</h3>
      <ul>
        {waiting.slice(0, MOST_NAMES).map(({ playerId, name }) => (
          <li key={playerId}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {count > MOST_NAMES && (
          <li>{say("teacher.waiting-more", { count: count - MOST_NAMES })}</li>
        )}
      </ul>
    </section>
  );
}
