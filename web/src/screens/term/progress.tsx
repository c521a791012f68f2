import type { Schemas } from "../../api/types";
import { Ledger } from "../../parts/ledger";
import { say } from "../../wording";
import { type Mark, markInWords, percentOf, type Week } from "./marks";

const PLOT = { left: 48, width: 340, top: 12, height: 110 };
const MOST_LABELS = 12;

/** A line of marks over time. Its numbers are those of the table's rows. */
export function MarksChart({ weeks }: { weeks: Week[] }) {
  const x = (index: number) => PLOT.left + (PLOT.width * (index + 0.5)) / weeks.length;
  const y = (percent: number) => PLOT.top + PLOT.height * (1 - percent / 100);
  const step = Math.ceil(weeks.length / MOST_LABELS);
  const points = weeks.map((week, index) => ({ ...week, index })).filter(({ pending }) => !pending);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const label = say("term.chart", {
    first: percentOf(first.percent),
    last: percentOf(last.percent),
  });
  return (
    <svg class="marks-chart" viewBox="0 0 400 148" role="img" aria-label={label}>
      {[0, 50, 100].map((percent) => (
        <>
          <line x1={PLOT.left} x2={PLOT.left + PLOT.width} y1={y(percent)} y2={y(percent)} />
          <text x={PLOT.left - 6} y={y(percent) + 4} text-anchor="end">
            {percentOf(percent)}
          </text>
        </>
      ))}
      <polyline points={points.map(({ percent, index }) => [x(index), y(percent)]).join(" ")} />
      {points.map(({ percent, index }) => (
        <>
          <circle cx={x(index)} cy={y(percent)} r={3.5} />
          {index % step === 0 && (
            <text x={x(index)} y={142} text-anchor="middle">
              {index + 1}
            </text>
          )}
        </>
      ))}
    </svg>
  );
}

export function MarksTable({ weeks }: { weeks: Week[] }) {
  if (weeks.length === 0) return <p class="aside">{say("classes.nothing-has-been-set-yet")}</p>;
  const columns = [
    say("term.challenge"),
    say("term.played"),
    say("scores.won"),
    say("term.late"),
    say("term.mark"),
  ];
  return (
    <>
      <Ledger label={say("term.marks")} columns={columns}>
        {weeks.map(({ name, played, won, late, ...mark }, index) => (
          <tr>
            <th scope="row">
              {index + 1}. <bdi>{name}</bdi>
            </th>
            {[played, won, late, markInWords(mark)].map((figure) => (
              <td>{figure}</td>
            ))}
          </tr>
        ))}
      </Ledger>
      <PendingNote marks={weeks} />
    </>
  );
}

export function PendingNote({ marks }: { marks: Mark[] }) {
  return marks.some(({ pending }) => pending) ? (
    <p class="aside">{say("term.pending-explained")}</p>
  ) : null;
}

const SHELVES = [
  ["known", "term.known"],
  ["learning", "term.learning"],
  ["weak", "term.weak"],
] as const;

export function WordShelves({ words }: { words: Schemas["MemberWord"][] }) {
  return (
    <dl class="word-shelves">
      {SHELVES.map(([status, title]) => {
        const shelved = words.filter((word) => word.status === status);
        return (
          <div class={status}>
            <dt>{say(title, { count: shelved.length })}</dt>
            {shelved.map(({ answer, language }) => (
              <dd lang={language} dir="auto">
                {answer}
              </dd>
            ))}
          </div>
        );
      })}
    </dl>
  );
}
