import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../api/refusals";
import type { Schemas } from "../../api/types";
import { previewList, type Reading, uploadList } from "../../api/word-lists";
import { useLanguages } from "../../hooks/use-languages";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { LanguageMenu } from "../../parts/language-menu";
import { Ledger } from "../../parts/ledger";
import { say, sayRich } from "../../wording";
import { Columns } from "./columns";

type Report = Schemas["ImportPreview"];

export interface Source {
  bytes: Blob;
  name: string;
}

/** A file that can't be read still has rows and doubts, from which a way to read it can be chosen. */
async function tryReading(bytes: Blob, reading: Reading) {
  try {
    const report = await previewList(bytes, reading);
    return { reading, report, rows: report.rows, doubts: report.doubts };
  } catch (error) {
    if (!(error instanceof Refusal) || !error.problem) throw error;
    const { rows = [], doubts = [] } = error.problem;
    // The advice that may follow the cause is for whoever writes requests.
    const failure = error.message.replace(
      / [^.]*\b(columns|separator|header|language|sheet)=.*/s,
      "",
    );
    return { reading, failure, rows, doubts };
  }
}

interface Props {
  source: Source;
  onSaved: (report: Schemas["ImportReport"]) => void;
  onCancel: () => void;
}

export function Preview({ source: { bytes, name: suggested }, onSaved, onCancel }: Props) {
  const [name, setName] = useState(suggested);
  const [sheet, setSheet] = useState("");
  const [reading, setReading] = useState<Reading>({});
  const loaded = useLoad(() => tryReading(bytes, reading), [reading]);
  const { run, refusal } = useTask();
  const languages = useLanguages();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const { report, failure, rows = [], doubts = [] } = loaded.data ?? {};
  const isReady = !!report && loaded.data?.reading === reading;
  const save = async () => onSaved(await uploadList(bytes, { ...reading, name: name.trim() }));
  return (
    <section class="paper">
      <h2 ref={heading} tabIndex={-1}>
        {say("lists.does-this-look-right")}
      </h2>
      <Trouble of={loaded} />
      <Alert words={failure} />
      {doubts.map(({ message, retry }) => (
        <div class="report with-button">
          <p>{message}</p>
          {retry && (
            <Button onPress={() => setReading(retry)}>
              {retryInWords(retry, reading, languages)}
            </Button>
          )}
        </div>
      ))}
      {(reading.sheet || doubts.some(({ code }) => code === "sheet")) && (
        <Form class="inline" onSubmit={() => setReading({ language: reading.language, sheet })}>
          <TextField
            label={say("lists.another-sheet-by-name")}
            value={sheet}
            onChange={setSheet}
            required
          />
          <button class="button">{say("lists.read-it")}</button>
        </Form>
      )}
      <Columns
        rows={rows}
        columns={report?.readAs.columns}
        onChange={(columns) => setReading({ ...reading, columns: columns.join() })}
      />
      <div role="status">{report && <Tally report={report} />}</div>
      {report && (
        <Ledger
          label={say("lists.the-first-entries")}
          columns={[say("lists.answer"), say("lists.category"), say("lists.clue")]}
        >
          {report.sample.map(({ answer, category, clue }) => (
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
            value={reading.language ?? report?.language ?? undefined}
            onChange={(language) => setReading({ ...reading, language: language ?? "en" })}
          />
        </div>
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary" aria-disabled={!isReady}>
            {say("lists.save-the-list")}
          </button>
          <Button onPress={onCancel}>{say("lists.choose-another-file")}</Button>
        </div>
      </Form>
    </section>
  );
}

function retryInWords(
  retry: Reading,
  now: Reading,
  languages: Schemas["LanguageSummary"][],
): string {
  const language = languages.find((one) => one.language === retry.language);
  if (language && retry.language !== now.language)
    return say("lists.it-is-in-name", { name: language.name });
  if (retry.sheet !== now.sheet)
    return say("lists.read-the-sheet-sheet", { sheet: retry.sheet ?? "" });
  if (retry.header === undefined || retry.header === now.header)
    return say("lists.read-it-the-other-way");
  return String(retry.header) === "true"
    ? say("lists.the-first-row-is-headings")
    : say("lists.the-first-row-is");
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
      <ul>
        {skipped.map(({ line, text, reason }) => (
          <li>
            {sayRich("lists.line-line-text-reason", { line, text: <bdi>{text}</bdi>, reason })}
          </li>
        ))}
      </ul>
    </div>
  );
}
