import { useState } from "preact/hooks";
import { meaning } from "../../api/refusals";
import type { Schemas } from "../../api/types";
import { readEntries, replaceEntries } from "../../api/word-lists";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert, Trouble } from "../../parts/alert";
import { Form } from "../../parts/form";
import { say } from "../../wording";
import { EntryFields, withoutBlanks } from "./entry-fields";
import { Tally } from "./preview";

type Entry = Schemas["Entry"];

export function Editor({ id, onSaved }: { id: string; onSaved: () => void }) {
  const loaded = useLoad(() => readEntries(id));
  const [edited, setEdited] = useState<Entry[]>();
  const [report, setReport] = useState<Schemas["ImportReport"]>();
  const { run, refusal } = useTask();
  const [saved, setSaved] = useState<Entry[]>();
  useUnsaved(edited !== saved);
  const entries = edited ?? loaded.data;
  if (!entries)
    return loaded.trouble ? (
      <Trouble of={loaded} />
    ) : (
      <p class="paper">{say("lists.fetching-the-words")}</p>
    );

  function edit(next: Entry[]) {
    setEdited(next);
    setReport(undefined);
  }
  async function save(kept: Entry[]) {
    setReport(
      await replaceEntries(id, kept).catch(
        meaning({ "unreadable-list": say("lists.a-list-needs-at") }),
      ),
    );
    // The server may have tidied an entry, or skipped one.
    const stored = await readEntries(id);
    // What was typed while it was being saved is kept, and is still unsaved.
    setEdited((latest) => (latest === edited ? stored : latest));
    setSaved(stored);
    onSaved();
  }

  return (
    <Form class="paper" onSubmit={() => run(() => save(withoutBlanks(entries)))}>
      <h2>{say("lists.edit-the-words")}</h2>
      <EntryFields entries={entries} onChange={edit} />
      <div class="row">
        <button class="button primary">{say("lists.save-the-changes")}</button>
      </div>
      <Alert words={refusal} />
      <div role="status">{report && <Tally report={report} isSaved />}</div>
    </Form>
  );
}
