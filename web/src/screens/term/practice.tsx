import { useState } from "preact/hooks";
import { serverNow } from "../../api/connection";
import { readMyGroups } from "../../api/groups";
import { Refusal } from "../../api/refusals";
import { readMarks, readPupilWords, startPractice } from "../../api/term";
import type { Group, Schemas } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { goTo } from "../../routes";
import { say } from "../../wording";
import { weeksOf } from "./marks";
import { MarksTable, WordShelves } from "./progress";

const readAttended = async () => (await readMyGroups()).filter(({ role }) => role === "member");

function isDue({ status, lastPlayedAt }: Schemas["MemberWord"], { timeZone }: Group) {
  const dayOf = (time: string | number) => new Date(time).toLocaleDateString("en", { timeZone });
  return status === "weak" || (status === "learning" && dayOf(lastPlayedAt) !== dayOf(serverNow()));
}

/** The offer to practise, while a word is due. After a game of practice it also shows the words. */
export function Practice({ isAfterGame = false }: { isAfterGame?: boolean }) {
  // A word that is due may be one that Hangman can't play, which only the server knows.
  const [finishedIds, setFinishedIds] = useState<string[]>([]);
  const { run, refusal } = useTask();
  const loaded = useLoad(async () =>
    Promise.all(
      (await readAttended()).map(async (group) => ({
        group,
        words: await readPupilWords(group.id),
      })),
    ),
  );
  if (!loaded.data) return isAfterGame ? <Trouble of={loaded} /> : null;
  const dueIds = loaded.data
    .filter(({ group }) => !finishedIds.includes(group.id))
    .flatMap(({ group, words }) => words.filter((word) => isDue(word, group)).map(() => group.id));
  const [nextId] = dueIds;
  if (!nextId && !isAfterGame && finishedIds.length === 0) return null;
  const practise = (id: string) =>
    startPractice(id).then(goTo, (error: unknown) => {
      if (!(error instanceof Refusal && error.problem?.code === "practice-complete")) throw error;
      setFinishedIds([...finishedIds, id]);
    });
  return (
    <section class="paper practice">
      <p role="status">{say("term.due", { count: dueIds.length })}</p>
      <div class="row">
        {nextId && (
          <Button class="button primary" onPress={() => run(() => practise(nextId))}>
            {isAfterGame ? say("term.next-word") : say("term.practise")}
          </Button>
        )}
        {isAfterGame && (
          <a class="button" href="#/">
            {say("table.another-game")}
          </a>
        )}
      </div>
      <Alert words={refusal} />
      {isAfterGame && <WordShelves words={loaded.data.flatMap(({ words }) => words)} />}
    </section>
  );
}

/** A pupil's own marks and words, in each of their classes. */
export function Homework() {
  const loaded = useLoad(async () =>
    Promise.all(
      (await readAttended()).map(async ({ id, name }) => ({
        name,
        weeks: weeksOf(await readMarks(id)),
        words: await readPupilWords(id),
      })),
    ),
  );
  return (
    <>
      <Trouble of={loaded} />
      {loaded.data?.map(({ name, weeks, words }) => (
        <section class="paper">
          <h2>{say("term.homework", { name })}</h2>
          <MarksTable weeks={weeks} />
          <WordShelves words={words} />
        </section>
      ))}
    </>
  );
}
