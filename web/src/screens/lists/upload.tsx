import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { LinesField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { say } from "../../wording";
import { Preview, type Source, Tally } from "./preview";

export function Upload({ onSaved }: { onSaved: () => void }) {
  const [source, setSource] = useState<Source>();
  const [text, setText] = useState("");
  const [report, setReport] = useState<Schemas["ImportReport"]>();
  const { run, refusal } = useTask();

  function look(bytes: Blob, name: string) {
    setReport(undefined);
    setSource({ bytes, name });
  }
  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    // A browser can't read a File again once it has changed on disk, and tells of no change when
    // the same one is chosen twice. So its bytes are copied, and the choice is cleared.
    const bytes = await file.arrayBuffer().finally(() => (input.value = ""));
    look(new Blob([bytes]), file.name.replace(/\.\w+$/, "").slice(0, 100));
  }
  function finish(saved: Schemas["ImportReport"]) {
    setSource(undefined);
    setText("");
    setReport(saved);
    onSaved();
  }

  if (source)
    return <Preview source={source} onSaved={finish} onCancel={() => setSource(undefined)} />;
  return (
    <section class="paper">
      <h2>{say("lists.add-a-list")}</h2>
      <div role="status">{report && <Tally report={report} isSaved />}</div>
      <p>{say("lists.choose-an-excel-workbook")}</p>
      <label class="field">
        {say("lists.file")}
        <input type="file" onChange={({ currentTarget }) => run(() => open(currentTarget))} />
      </label>
      <Alert words={refusal} />
      <Form class="options" onSubmit={() => look(new Blob([text]), say("lists.my-words"))}>
        <LinesField
          label={say("lists.or-paste-the-words")}
          note={say("lists.one-on-each-line")}
          value={text}
          required
          onChange={setText}
        />
        <div class="row">
          <button class="button primary">{say("lists.preview")}</button>
        </div>
      </Form>
    </section>
  );
}
