import { useState } from "preact/hooks";
import type { Page } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { figureOf, say } from "../wording";
import { Trouble } from "./alert";
import { Button } from "./button";
import { Ledger } from "./ledger";

interface Ranked {
  rank: number;
  playerId: string;
  name: string;
}

interface Props<Row> {
  label: string;
  read: (page: { cursor?: string }) => Promise<Page<Row> & { me?: Row | null }>;
  /** It is read again when this changes. */
  news?: unknown;
  columns: Record<string, (row: Row) => number>;
  whenEmpty: string;
}

/** A table of players by rank, a page at a time, with the reader's own row wherever it falls. */
export function Ranking<Row extends Ranked>({ label, read, news, columns, whenEmpty }: Props<Row>) {
  const player = usePlayer();
  const [pages, setPages] = useState(1);
  const loaded = useLoad(async () => {
    let page = await read({});
    const items = [...page.items];
    for (let count = 1; count < pages && page.nextCursor; count += 1) {
      page = await read({ cursor: page.nextCursor });
      items.push(...page.items);
    }
    return { ...page, items };
  }, [pages, news]);
  const { items = [], me, nextCursor } = loaded.data ?? {};
  const isMeBelow = me && !items.some(({ playerId }) => playerId === me.playerId);
  return (
    <>
      <Trouble of={loaded} />
      {loaded.data && items.length === 0 && <p class="aside">{whenEmpty}</p>}
      {items.length > 0 && (
        <Ledger label={label} columns={[say("parts.player"), ...Object.keys(columns)]}>
          {(isMeBelow ? [...items, me] : items).map((row) => (
            <tr aria-current={row.playerId === player?.id}>
              <th scope="row">
                <span class="rank">{row.rank}</span> <bdi>{row.name}</bdi>
              </th>
              {Object.values(columns).map((figure) => (
                <td>{figureOf(figure(row))}</td>
              ))}
            </tr>
          ))}
        </Ledger>
      )}
      {nextCursor && (
        <div class="row">
          <Button onPress={() => setPages(pages + 1)}>{say("parts.show-more")}</Button>
        </div>
      )}
    </>
  );
}
