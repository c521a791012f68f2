import { useEffect } from "preact/hooks";
import { readResults } from "../../../api/challenges";
import { useLoad } from "../../../hooks/use-load";
import { Trouble } from "../../../parts/alert";
import { say } from "../../../wording";
import type { TeacherProps } from "./live-results";

// Nothing is announced when someone joins the class.
const JOINERS_MS = 5000;
// As many as a projector has room for.
const MOST_NAMES = 8;

/** Before a race, how many are in it. During one, whoever has yet to finish the open puzzle. */
export function Waiting({ challenge, news }: Pick<TeacherProps, "challenge" | "news">) {
  const { id, currentPuzzle } = challenge;
  const loaded = useLoad(
    async () => ({
      puzzle: currentPuzzle,
      rows: await readResults(id, currentPuzzle ?? undefined),
    }),
    [currentPuzzle, news?.playing, news?.finished],
  );
  useEffect(() => {
    if (currentPuzzle || !loaded.data) return;
    const timer = setTimeout(loaded.reload, JOINERS_MS);
    return () => clearTimeout(timer);
  }, [currentPuzzle, loaded.data]);
  const rows = loaded.data?.puzzle === currentPuzzle ? loaded.data.rows : [];
  if (loaded.trouble || rows.length === 0) return <Trouble of={loaded} />;
  if (!currentPuzzle) return <h3>{say("teacher.waiting-to-start", { count: rows.length })}</h3>;
  const waiting = rows.filter(
    ({ games }) => !games.some(({ puzzle, result }) => puzzle === currentPuzzle && result),
  );
  const count = waiting.length;
  return (
    <section class="waiting">
      <h3>{say("teacher.waiting-for", { count })}</h3>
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
