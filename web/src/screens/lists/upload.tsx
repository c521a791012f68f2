import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { LinesField } from "../../parts/fields";
import { Form } from "../../parts/form";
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
      <h2>Add a list</h2>
      <div role="status">{report && <Tally report={report} verb="Saved" />}</div>
      <p>
        Choose an Excel workbook, a CSV or a text file. You will see how it reads before it is
        saved.
      </p>
      <label class="field">
        File
        <input type="file" onChange={({ currentTarget }) => run(() => open(currentTarget))} />
      </label>
      <Alert words={refusal} />
      <Form class="options" onSubmit={() => look(new Blob([text]), "My words")}>
        <LinesField
          label="Or paste the words"
          note="One on each line, or cells copied from a spreadsheet."
          value={text}
          required
          onChange={setText}
        />
        <div class="row">
          <button class="button primary">Preview</button>
        </div>
      </Form>
    </section>
  );
}
