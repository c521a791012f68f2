import { readStandings } from "../../../api/challenges";
import { useLoad } from "../../../hooks/use-load";
import { listOf, say } from "../../../wording";

/** Who won a race that is over. */
export function Winner({ id }: { id: string }) {
  const rows = useLoad(() => readStandings(id, { limit: 100 })).data?.items ?? [];
  const winners = rows.filter(({ rank, won }) => rank === 1 && won > 0);
  const [first] = winners;
  if (!first) return null;
  const next = rows[winners.length];
  const names = listOf(winners.map(({ name }) => name));
  return (
    <div role="status">
      <h3>{say("teacher.winners", { names, count: winners.length })}</h3>
      {next?.points === first.points && next.won === first.won && (
        <p>{say("teacher.time-broke-the-tie")}</p>
      )}
    </div>
  );
}
