import { Menu } from "../parts/fields";
import { replaced } from "../replaced";
import { type Label, say } from "../wording";

const LEFT_OUT = "-";

interface Props {
  rows: string[][];
  /** What a column can be for. */
  uses: readonly (readonly [string, Label])[];
  columns?: string[];
  onChange: (columns: string) => void;
}

/** Each column of a file, with its first cells and a menu of what it is for. */
export function Columns({ rows, uses, columns = [], onChange }: Props) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width < 2) return null;
  const length = Math.max(width, columns.length);
  const chosen = Array.from({ length }, (_, index) => columns[index] ?? LEFT_OUT);

  /** If one other column has the use, the two trade places. */
  function choose(index: number, use: string) {
    const isHeldOnce = use !== LEFT_OUT && chosen.filter((one) => one === use).length === 1;
    const holder = isHeldOnce ? chosen.indexOf(use) : -1;
    onChange(replaced(replaced(chosen, holder, chosen[index] ?? LEFT_OUT), index, use).join());
  }

  return (
    <div class="fields columns">
      {chosen.slice(0, width).map((use, index) => (
        <div>
          <Menu
            label={say("lists.column-number", { number: index + 1 })}
            value={use}
            options={[...uses, [LEFT_OUT, "lists.leave-it-out"] as const].map(([one, label]) => [
              one,
              say(label),
            ])}
            onChange={(use) => choose(index, use)}
          />
          <ul class="aside">
            {rows.map((row) => (
              <li dir="auto">{row[index] || "–"}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
