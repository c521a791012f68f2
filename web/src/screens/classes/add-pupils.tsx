import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addMembers, type Newcomer, previewRoster } from "../../api/groups";
import type { Group, Schemas } from "../../api/types";
import type { Reading } from "../../api/word-lists";
import { mayDrop } from "../../browser/unsaved";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { LinesField, TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Columns } from "../../reading/columns";
import { Doubts } from "../../reading/doubts";
import { FileField } from "../../reading/file-field";
import { useReading } from "../../reading/use-reading";
import { replaced } from "../../replaced";
import { listOf, say } from "../../wording";
import { addCards } from "./cards";

const USES = [
  ["name", "classes.whole-names"],
  ["first", "classes.first-names"],
  ["last", "classes.last-names"],
  ["id", "classes.school-ids"],
] as const;

interface Props {
  group: Group;
  members: Schemas["Member"][];
  onAdded: () => void;
}

/** Takes a pasted list or a file, and shows every name before it adds anyone. */
export function AddPupils({ group, members, onAdded }: Props) {
  const [text, setText] = useState("");
  const [roster, setRoster] = useState<Blob>();
  useUnsaved(!!roster || text.trim() !== "");

  function finish() {
    setRoster(undefined);
    setText("");
    onAdded();
  }

  if (roster) {
    const cancel = () => setRoster(undefined);
    return (
      <Names group={group} members={members} roster={roster} onAdded={finish} onCancel={cancel} />
    );
  }
  return (
    <Form class="options" onSubmit={() => setRoster(new Blob([text]))}>
      <LinesField
        label={say("classes.pupils-names")}
        note={say("classes.paste-them-here-one")}
        value={text}
        required
        onChange={setText}
      />
      <div class="row">
        <button class="button primary">{say("classes.check-the-names")}</button>
      </div>
      <FileField label={say("classes.or-choose-a-class-list")} onChosen={setRoster} />
    </Form>
  );
}

function Names({
  group,
  members,
  roster,
  onAdded,
  onCancel,
}: Props & { roster: Blob; onCancel: () => void }) {
  const { loaded, reading, setReading, report, failure, rows, doubts, isReady } = useReading(
    (way) => previewRoster(group.id, roster, way),
  );
  const [edited, setEdited] = useState<Newcomer[]>();
  const { run, refusal } = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const pupils = edited ?? report?.members ?? [];
  const named = pupils.filter(({ name }) => name.trim() !== "");
  const everyone = [...members, ...named].map(({ name }) => name);
  const repeated = new Set(
    named
      .map(({ name }) => name)
      .filter((name) => everyone.indexOf(name) < everyone.lastIndexOf(name)),
  );
  const canAdd = isReady && named.length > 0;

  function readAgain(way: Reading) {
    if (edited && !confirm(say("classes.lose-your-corrections"))) return;
    setEdited(undefined);
    setReading(way);
  }
  async function add() {
    addCards(group.id, await addMembers(group.id, named));
    onAdded();
  }

  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {say("classes.are-these-right")}
      </h3>
      <Trouble of={loaded} />
      <Alert words={failure} />
      <Doubts doubts={doubts} reading={reading} onChange={readAgain} />
      <Columns
        rows={rows}
        uses={USES}
        columns={report?.columns}
        onChange={(columns) => readAgain({ ...reading, columns })}
      />
      <Form class="options" onSubmit={() => canAdd && run(add)}>
        <NameFields pupils={pupils} onChange={setEdited} />
        <p class="aside" role="status">
          {report &&
            (repeated.size > 0
              ? say("classes.pupils-repeated", {
                  count: named.length,
                  repeated: listOf([...repeated]),
                })
              : say("classes.pupils-to-add", { count: named.length }))}
        </p>
        <Alert words={refusal} />
        <div class="row">
          {report && (
            <button class="button primary" aria-disabled={!canAdd}>
              {say("classes.add-pupils")}
            </button>
          )}
          <Button onPress={() => mayDrop(!!edited) && onCancel()}>
            {say("classes.start-again")}
          </Button>
        </div>
      </Form>
    </>
  );
}

function NameFields({
  pupils,
  onChange,
}: {
  pupils: Newcomer[];
  onChange: (pupils: Newcomer[]) => void;
}) {
  return (
    <ol class="editor">
      {pupils.map((pupil, index) => (
        <li>
          <TextField
            label={say("classes.name-number", { number: index + 1 })}
            value={pupil.name}
            onChange={(name) => onChange(replaced(pupils, index, { ...pupil, name }))}
          />
          <TextField
            label={say("classes.school-id-number", { number: index + 1 })}
            value={pupil.externalId ?? ""}
            onChange={(id) =>
              onChange(replaced(pupils, index, { ...pupil, externalId: id || null }))
            }
          />
          <Button
            class="button small"
            label={say("lists.remove-name", { name: pupil.name || index + 1 })}
            onPress={() => onChange(pupils.filter((_, at) => at !== index))}
          >
            {say("lists.remove")}
          </Button>
        </li>
      ))}
    </ol>
  );
}
