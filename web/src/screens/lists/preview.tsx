import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { fileOfEntries, previewList, type Reading, uploadList } from "../../api/word-lists";
import { mayDrop } from "../../browser/unsaved";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { LanguageMenu } from "../../parts/language-menu";
import { Ledger } from "../../parts/ledger";
import { Columns } from "../../reading/columns";
import { Doubts } from "../../reading/doubts";
import { SkippedLines } from "../../reading/skipped-lines";
import { useReading } from "../../reading/use-reading";
import { say, usualLanguage } from "../../wording";
import { EntryFields, withoutBlanks } from "./entry-fields";

type Report = Schemas["ImportPreview"];

const SHOWN = 20;
const USES = [
  ["answer", "lists.answers"],
  ["clue", "lists.clues"],
  ["category", "lists.categories"],
] as const;

export interface Source {
  bytes: Blob;
  name: string;
}

interface Props {
  source: Source;
  onSaved: (report: Schemas["ImportReport"]) => void;
  onCancel: () => void;
}

/** A list that isn't English is in the reader's language, unless its words point to another. */
async function previewForReader(bytes: Blob, way: Reading) {
  const report = await previewList(bytes, way);
  const doubt = report.doubts.find(({ code }) => code === "language");
  const language = usualLanguage();
  const isReaders = doubt && language !== "en" && (doubt.retry?.language ?? language) === language;
  return isReaders ? previewList(bytes, { ...way, language }) : report;
}

export function Preview({ source: { bytes, name: suggested }, onSaved, onCancel }: Props) {
  const [name, setName] = useState(suggested);
  const { loaded, reading, setReading, report, failure, rows, doubts, isReady } = useReading(
    (way) => previewForReader(bytes, way),
  );
  const [fixed, setFixed] = useState<Schemas["Entry"][]>();
  const { run, refusal } = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useUnsaved(true);

  const language = reading.language ?? report?.language ?? undefined;
  async function save() {
    const [file, way] = fixed
      ? [fileOfEntries(withoutBlanks(fixed)), { language }]
      : [bytes, { ...reading, language }];
    onSaved(await uploadList(file, { ...way, name: name.trim() }));
  }
  const chooseColumns = (columns: string) =>
    setReading({ ...reading, separator: report?.readAs.separator ?? reading.separator, columns });
  return (
    <section class="paper">
      <h2 ref={heading} tabIndex={-1}>
        {say("lists.does-this-look-right")}
      </h2>
      <Trouble of={loaded} />
      <Alert words={failure} />
      {!fixed && (
        <>
          <Doubts doubts={doubts} reading={reading} onChange={setReading} />
          <Columns
            rows={rows}
            uses={USES}
            columns={report?.readAs.columns}
            onChange={chooseColumns}
          />
        </>
      )}
      <div role="status">{report && <Tally report={report} />}</div>
      {fixed && <EntryFields entries={fixed} onChange={setFixed} />}
      {report && !fixed && (
        <Ledger
          label={say("lists.the-first-entries")}
          columns={[say("lists.answer"), say("lists.category"), say("lists.clue")]}
        >
          {report.sample.slice(0, SHOWN).map(({ answer, category, clue }) => (
            <tr>
              <th scope="row">
                <bdi>{answer}</bdi>
              </th>
              <td class="words">
                <bdi>{category}</bdi>
              </td>
              <td class="words">
                <bdi>{clue}</bdi>
              </td>
            </tr>
          ))}
        </Ledger>
      )}
      <Form class="options" onSubmit={() => isReady && run(save)}>
        <div class="fields">
          <TextField
            label={say("lists.name-of-the-list")}
            value={name}
            onChange={setName}
            maxLength={100}
            required
          />
          <LanguageMenu
            value={language ?? "en"}
            onChange={(language) => setReading({ ...reading, language })}
          />
        </div>
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary" aria-disabled={!isReady}>
            {say("lists.save-the-list")}
          </button>
          {!fixed && report && report.count === report.sample.length && (
            <Button isOff={!isReady} onPress={() => setFixed(report.sample)}>
              {say("lists.fix-by-hand")}
            </Button>
          )}
          <Button onPress={() => mayDrop(!!fixed) && onCancel()}>
            {say("lists.choose-another-file")}
          </Button>
        </div>
      </Form>
    </section>
  );
}

export function Tally({ report, isSaved }: { report: Report; isSaved?: boolean }) {
  const { count, duplicates, skippedCount, skipped } = report;
  return (
    <div class="report">
      <b>
        {isSaved ? say("lists.saved-entries", { count }) : say("lists.found-entries", { count })}
        {duplicates > 0 && <> {say("lists.repeats", { count: duplicates })}</>}
        {skippedCount > 0 && <> {say("lists.lines-skipped", { count: skippedCount })}</>}
      </b>
      <SkippedLines lines={skipped} />
    </div>
  );
}
