import { useState } from "preact/hooks";
import {
  clearResults,
  PUZZLES_A_PAGE,
  readAllResults,
  readGradebook,
  readPuzzles,
  readResults,
} from "../../../api/challenges";
import type { Schemas } from "../../../api/types";
import { saveFile } from "../../../browser/downloads";
import { useTicks } from "../../../hooks/use-browser";
import { useLoad } from "../../../hooks/use-load";
import { useTask } from "../../../hooks/use-task";
import { Alert, Trouble } from "../../../parts/alert";
import { Button } from "../../../parts/button";
import { Menu } from "../../../parts/fields";
import { Ledger } from "../../../parts/ledger";
import { gameHash } from "../../../routes";
import { Workbook } from "../../term/workbook";
import { outcomeOf } from "../pupil-view";
import { figureOf, listOf, say } from "../../../wording";
import { HardestWords } from "./hardest-words";
import type { TeacherProps } from "./live-results";

// The news counts pupils who have begun or finished, and says nothing of the words in between.
const REFRESH_MS = 10_000;

/** A grid of pupils by words. */
export function Results({ challenge, news }: Omit<TeacherProps, "onChanged">) {
  const { id, name, game, currentPuzzle } = challenge;
  const [chosen, setChosen] = useState<number>();
  const count = (challenge.pace === "daily" && currentPuzzle) || challenge.puzzleCount || 1;
  // A challenge that never ends is shown a page at a time, and any other whole.
  const isEndless = challenge.puzzleCount === null;
  const starts = Array.from(
    { length: isEndless ? Math.ceil(count / PUZZLES_A_PAGE) : 1 },
    (_, page) => 1 + page * PUZZLES_A_PAGE,
  );
  const from = chosen ?? starts.at(-1) ?? 1;
  const to = isEndless ? Math.min(count, from + PUZZLES_A_PAGE - 1) : count;
  const loaded = useLoad(
    () =>
      Promise.all([isEndless ? readResults(id, from) : readAllResults(id, to), readPuzzles(id)]),
    [from, news, useTicks(REFRESH_MS)],
  );
  const { run, refusal } = useTask();
  const [rows = [], puzzles = []] = loaded.data ?? [];
  const shown = puzzles.filter(({ puzzle }) => puzzle >= from && puzzle <= to);
  const restart = ({ playerId, name }: Schemas["MemberResult"]) =>
    confirm(say("teacher.erase-name-s-results", { name })) &&
    run(() => clearResults(id, playerId).then(loaded.reload));

  return (
    <>
      <section class="paper results">
        <h2>{say("teacher.results")}</h2>
        <Trouble of={loaded} />
        {starts.length > 1 && (
          <Menu
            label={say("teacher.puzzles")}
            value={from}
            options={starts.map((start) => [start, say("teacher.from-number-start", { start })])}
            onChange={setChosen}
          />
        )}
        <Ledger
          label={say("teacher.pupils-by-words")}
          columns={[
            say("teacher.pupil"),
            say("teacher.done"),
            say("teacher.points"),
            ...shown.map(({ answer }) => answer),
            say("teacher.second-go"),
          ]}
        >
          {rows.map((row) => (
            <tr key={row.playerId}>
              <th scope="row">
                <bdi>{row.name}</bdi>
              </th>
              <td>{row.played}</td>
              <td>{figureOf(row.points)}</td>
              {shown.map(({ puzzle }) => {
                const played = row.games.find((one) => one.puzzle === puzzle);
                return (
                  <td>
                    {played && (
                      <Mark played={played} hash={gameHash({ game, id: played.gameId })} />
                    )}
                  </td>
                );
              })}
              <td>
                {row.games.length > 0 && (
                  <Button
                    class="button small"
                    label={say("teacher.reset-name", { name: row.name })}
                    onPress={() => restart(row)}
                  >
                    {say("teacher.reset")}
                  </Button>
                )}
              </td>
            </tr>
          ))}
        </Ledger>
        <p class="aside">{say("teacher.solved-with-the-number")}</p>
        <div class="row">
          <Button onPress={() => run(async () => saveFile(await readGradebook(id), `${name}.csv`))}>
            {say("teacher.download-the-gradebook")}
          </Button>
        </div>
        <Alert words={refusal} />
        <Workbook path="/challenges/{id}/results" of={challenge} />
      </section>
      <HardestWords puzzles={puzzles} />
    </>
  );
}

function Mark({ played, hash }: { played: Schemas["PuzzleResult"]; hash: string }) {
  const { result, misses, late, hints } = played;
  const sign = result === "won" ? `✓ ${misses}` : result ? "✗" : "…";
  const words = [outcomeOf(played), misses !== null && say("challenge.misses", { count: misses })];
  return (
    <a
      class={`outcome ${result ?? ""}`}
      href={hash}
      aria-label={listOf(words.filter((word) => word !== false))}
    >
      {sign}
      {(late || !!hints) && "*"}
    </a>
  );
}
