import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { uploadList } from "../api/word-lists";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { TextField } from "../parts/fields";
import { Form } from "../parts/form";

export function Upload({ onUploaded }: { onUploaded: () => void }) {
  const [file, setFile] = useState<File>();
  const [name, setName] = useState("");
  const [language, setLanguage] = useState("");
  const [report, setReport] = useState<Schemas["ImportReport"]>();
  const { run, isBusy, refusal } = useTask();

  async function upload() {
    if (!file) return;
    setReport(undefined);
    setReport(await uploadList(file, name, language));
    onUploaded();
  }

  return (
    <section class="paper">
      <h2>Upload a list</h2>
      <p>A word or phrase on each line, or a spreadsheet saved as CSV with categories and clues.</p>
      <Form class="options" onSubmit={() => run(upload)}>
        <div class="fields">
          <label class="field">
            File
            <input
              type="file"
              required
              onChange={(event) => setFile(event.currentTarget.files?.[0])}
            />
          </label>
          <TextField
            label="Name (optional)"
            value={name}
            onChange={setName}
            placeholder="Week 12"
          />
          <TextField
            label="Language (optional)"
            value={language}
            onChange={setLanguage}
            placeholder="en, es, pt-BR…"
          />
        </div>
        <div class="row">
          <button class="button primary" aria-disabled={isBusy}>
            Upload
          </button>
        </div>
      </Form>
      <Alert words={refusal} />
      <div role="status">{report && <Report {...report} />}</div>
    </section>
  );
}

function Report({ count, duplicates, skippedCount, skipped, warnings }: Schemas["ImportReport"]) {
  return (
    <div class="report">
      <b>
        Kept: {count}. Duplicates: {duplicates}. Skipped: {skippedCount}.
      </b>
      <ul>
        {warnings.map((warning) => (
          <li>{warning}</li>
        ))}
        {skipped.map(({ line, text, reason }) => (
          <li>
            Line {line}, “<bdi>{text}</bdi>”: {reason}
          </li>
        ))}
      </ul>
    </div>
  );
}
