import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import type { Reading } from "../api/word-lists";
import { Button } from "../parts/button";
import { TextField } from "../parts/fields";
import { Form } from "../parts/form";
import { languageInASentence, say } from "../wording";

interface Props {
  doubts: Schemas["Doubt"][];
  reading: Reading;
  onChange: (reading: Reading) => void;
}

/** What the server was unsure of in a file, each with a button for the other way to read it. */
export function Doubts({ doubts, reading, onChange }: Props) {
  const [sheet, setSheet] = useState("");
  return (
    <>
      {doubts.map(({ message, retry }) => (
        <div class="report with-button">
          <p>{message}</p>
          {retry && <Button onPress={() => onChange(retry)}>{retryInWords(retry, reading)}</Button>}
        </div>
      ))}
      {(reading.sheet || doubts.some(({ code }) => code === "sheet")) && (
        <Form class="inline" onSubmit={() => onChange({ language: reading.language, sheet })}>
          <TextField
            label={say("lists.another-sheet-by-name")}
            value={sheet}
            onChange={setSheet}
            required
          />
          <button class="button">{say("lists.read-it")}</button>
        </Form>
      )}
    </>
  );
}

function retryInWords(retry: Reading, now: Reading): string {
  if (retry.language && retry.language !== now.language)
    return say("lists.it-is-in-name", { name: languageInASentence(retry.language) });
  if (retry.separator === "none" && now.separator !== "none")
    return say("lists.keep-each-line-whole");
  if (retry.sheet !== now.sheet)
    return say("lists.read-the-sheet-sheet", { sheet: retry.sheet ?? "" });
  if (retry.header === undefined || retry.header === now.header)
    return say("lists.read-it-the-other-way");
  return String(retry.header) === "true"
    ? say("lists.the-first-row-is-headings")
    : say("lists.the-first-row-is");
}
