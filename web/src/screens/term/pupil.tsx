import { useState } from "preact/hooks";
import { changeMember } from "../../api/groups";
import { meaning } from "../../api/refusals";
import { moveMember, readMarks, readPupilWords } from "../../api/term";
import type { Group, Schemas } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Heading } from "../../parts/heading";
import { classHash, go } from "../../routes";
import { say } from "../../wording";
import { pupilName, weeksOf } from "./marks";
import { OtherClass } from "./other-class";
import { MarksChart, MarksTable, WordShelves } from "./progress";

export function Pupil({ group, playerId }: { group: Group; playerId: string }) {
  const marks = useLoad(() => readMarks(group.id, playerId));
  const row = marks.data?.rows[0];
  const isHere = row?.moved === false;
  const words = useLoad(async () => (isHere ? readPupilWords(group.id, playerId) : null), [isHere]);
  const weeks = marks.data ? weeksOf(marks.data) : [];
  return (
    <div class="pages pupil-report">
      <Heading tabTitle={say("term.pupil")}>{row ? pupilName(row, []) : say("term.pupil")}</Heading>
      <p class="subtitle">
        <a href={`${classHash(group.id)}/term`}>
          <bdi>{group.name}</bdi>
        </a>
      </p>
      <Trouble of={marks} />
      <Trouble of={words} />
      {row && (
        <section class="paper">
          <h2>{say("term.marks")}</h2>
          <MarksChart weeks={weeks} />
          <MarksTable weeks={weeks} />
          {words.data && (
            <>
              <h2>{say("term.words")}</h2>
              <WordShelves words={words.data} />
            </>
          )}
          <div class="row">
            <Button onPress={() => print()}>{say("term.print")}</Button>
          </div>
        </section>
      )}
      {row && isHere && <Details groupId={group.id} row={row} onChanged={marks.reload} />}
    </div>
  );
}

interface Props {
  groupId: string;
  row: Schemas["GradebookRow"];
  onChanged: () => void;
}

function Details({ groupId, row: { playerId, name, externalId }, onChanged }: Props) {
  const [typed, setTyped] = useState(externalId ?? "");
  const { run, refusal } = useTask();
  const wanted = typed.trim() || null;
  const markSaved = useUnsaved(wanted !== externalId);
  const save = () =>
    changeMember(groupId, playerId, { externalId: wanted }).then(
      onChanged,
      meaning({ 409: say("term.id-taken") }),
    );
  async function move(to: Group) {
    if (!confirm(say("term.confirm-move", { name, group: to.name }))) return;
    await moveMember(groupId, playerId, to.id).catch(
      meaning({ 403: say("term.cannot-move"), conflict: say("term.id-taken") }),
    );
    markSaved();
    go(`${classHash(to.id)}/term`);
  }
  return (
    <section class="paper unprinted">
      <Form class="inline" onSubmit={() => run(save)}>
        <TextField label={say("term.school-id")} value={typed} onChange={setTyped} />
        <button class="button">{say("term.save-id")}</button>
      </Form>
      <Alert words={refusal} />
      <OtherClass
        groupId={groupId}
        label={say("term.move-to")}
        action={say("term.move")}
        onChoose={move}
      />
    </section>
  );
}
