import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { useUnsaved } from "../../hooks/use-unsaved";
import { LinesField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { FileField } from "../../reading/file-field";
import { say } from "../../wording";
import { Preview, type Source, Tally } from "./preview";

export function Upload({ onSaved }: { onSaved: () => void }) {
  const [source, setSource] = useState<Source>();
  const [text, setText] = useState("");
  const [report, setReport] = useState<Schemas["ImportReport"]>();
  useUnsaved(text.trim() !== "");

  function look(bytes: Blob, name: string) {
    setReport(undefined);
    setSource({ bytes, name });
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
      <FileField label={say("lists.file")} onChosen={look} />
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
