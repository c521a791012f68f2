import type { Marks } from "../../api/term";
import type { Group } from "../../api/types";
import { Ledger } from "../../parts/ledger";
import { classHash } from "../../routes";
import { say } from "../../wording";
import { averageOf, isLow, type Mark, markFor, markInWords, pupilName } from "./marks";
import { PendingNote } from "./progress";
import { Workbook } from "./workbook";

export function Gradebook({ group, marks: { challenges, rows } }: { group: Group; marks: Marks }) {
  const columns = [say("term.pupil"), say("term.average"), ...challenges.map(({ name }) => name)];
  return (
    <section class="paper results">
      <h2>{say("term.gradebook")}</h2>
      <Ledger label={say("term.gradebook")} columns={columns}>
        {rows.map((row) => {
          const average = averageOf(row);
          const isBehind = !row.moved && average && isLow(average);
          return (
            <tr>
              <th scope="row">
                <a
                  href={`${classHash(group.id)}/term?${new URLSearchParams({ pupil: row.playerId })}`}
                >
                  <bdi>{pupilName(row, rows)}</bdi>
                </a>
                {isBehind && <small class="pupil-note behind">{say("term.behind")}</small>}
                {row.moved && <small class="pupil-note">{say("term.moved")}</small>}
              </th>
              <Cell mark={average} />
              {challenges.map(({ id }) => (
                <Cell mark={markFor(row, id)} />
              ))}
            </tr>
          );
        })}
      </Ledger>
      <p class="aside">{say("term.marks-explained")}</p>
      <PendingNote marks={rows.flatMap(({ marks }) => marks)} />
      <Workbook path="/groups/{id}/gradebook" of={group} />
    </section>
  );
}

function Cell({ mark }: { mark?: Mark }) {
  if (!mark) return <td />;
  return (
    <td>
      <span class={isLow(mark) ? "outcome lost" : "outcome"}>{markInWords(mark)}</span>
    </td>
  );
}
