import { useState } from "preact/hooks";
import { meaning } from "../../api/refusals";
import type { Schemas } from "../../api/types";
import { readEntries, replaceEntries } from "../../api/word-lists";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { replaced } from "../../replaced";
import { say } from "../../wording";
import { Tally } from "./preview";

type Entry = Schemas["Entry"];

const AT_A_TIME = 50;
const FIELDS = {
  answer: "lists.answer-number",
  category: "lists.category-number",
  clue: "lists.clue-number",
} as const;
const BLANK: Entry = { answer: "", category: null, clue: null };

export function Editor({ id, onSaved }: { id: string; onSaved: () => void }) {
  const loaded = useLoad(() => readEntries(id));
  const [edited, setEdited] = useState<Entry[]>();
  const [shown, setShown] = useState(AT_A_TIME);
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
    setSaved(edited);
    onSaved();
  }

  const isBlank = (entry: Entry) => !Object.values(entry).some((text) => text?.trim());
  return (
    <Form
      class="paper"
      onSubmit={() => run(() => save(entries.filter((entry) => !isBlank(entry))))}
    >
      <h2>{say("lists.edit-the-words")}</h2>
      <div class="row">
        <Button onPress={() => edit([BLANK, ...entries])}>{say("lists.add-a-word")}</Button>
      </div>
      <ol class="editor">
        {entries.slice(0, shown).map((entry, index) => (
          <li>
            {(["answer", "category", "clue"] as const).map((field) => (
              <TextField
                label={say(FIELDS[field], { number: index + 1 })}
                value={entry[field] ?? ""}
                maxLength={200}
                onChange={(text) => edit(replaced(entries, index, { ...entry, [field]: text }))}
              />
            ))}
            <Button
              class="button small"
              label={say("lists.remove-name", { name: entry.answer || index + 1 })}
              onPress={() => edit(entries.filter((_, at) => at !== index))}
            >
              {say("lists.remove")}
            </Button>
          </li>
        ))}
      </ol>
      <div class="row">
        <button class="button primary">{say("lists.save-the-changes")}</button>
        {entries.length > shown && (
          <Button onPress={() => setShown(shown * 2)}>{say("lists.show-more")}</Button>
        )}
      </div>
      <Alert words={refusal} />
      <div role="status">{report && <Tally report={report} isSaved />}</div>
    </Form>
  );
}
