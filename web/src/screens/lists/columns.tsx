import type { Schemas } from "../../api/types";
import { Menu } from "../../parts/fields";
import { replaced } from "../../replaced";
import { say, type Label } from "../../wording";

type Column = Schemas["Reading"]["columns"][number];

const USES: [Column, Label][] = [
  ["answer", "lists.answers"],
  ["clue", "lists.clues"],
  ["category", "lists.categories"],
  ["-", "lists.leave-it-out"],
];

interface Props {
  rows: string[][];
  columns?: Column[];
  onChange: (columns: Column[]) => void;
}

/** Each column of a file, with its first cells and a menu of what it is for. */
export function Columns({ rows, columns = [], onChange }: Props) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width < 2) return null;
  const uses = Array.from({ length: width }, (_, index) => columns[index] ?? "-");

  /** A use belongs to one column, so the two trade places. Some column always has the answers. */
  function choose(index: number, use: Column) {
    const holder = use === "-" ? -1 : uses.indexOf(use);
    const next = replaced(replaced(uses, holder, uses[index] ?? "-"), index, use);
    onChange(next.includes("answer") ? next : replaced(next, index === 0 ? 1 : 0, "answer"));
  }

  return (
    <div class="fields columns">
      {uses.map((use, index) => (
        <div>
          <Menu
            label={say("lists.column-number", { number: index + 1 })}
            value={use}
            options={USES.map(([column, label]) => [column, say(label)])}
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
