import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  columns: string[];
  children: ComponentChildren;
}

/** A table. If it is too wide it scrolls, by keyboard too. */
export function Ledger({ label, columns, children }: Props) {
  return (
    <div class="ledger" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
