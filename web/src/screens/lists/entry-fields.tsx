import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { replaced } from "../../replaced";
import { say } from "../../wording";

type Entry = Schemas["Entry"];

const AT_A_TIME = 50;
const FIELDS = {
  answer: "lists.answer-number",
  category: "lists.category-number",
  clue: "lists.clue-number",
} as const;
const BLANK: Entry = { answer: "", category: null, clue: null };

export const withoutBlanks = (entries: Entry[]) =>
  entries.filter((entry) => Object.values(entry).some((text) => text?.trim()));

export function EntryFields({
  entries,
  onChange,
}: {
  entries: Entry[];
  onChange: (entries: Entry[]) => void;
}) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <div class="row">
        <Button onPress={() => onChange([BLANK, ...entries])}>{say("lists.add-a-word")}</Button>
      </div>
      <ol class="editor">
        {entries.slice(0, shown).map((entry, index) => (
          <li>
            {(["answer", "category", "clue"] as const).map((field) => (
              <TextField
                label={say(FIELDS[field], { number: index + 1 })}
                value={entry[field] ?? ""}
                maxLength={200}
                onChange={(text) => onChange(replaced(entries, index, { ...entry, [field]: text }))}
              />
            ))}
            <Button
              class="button small"
              label={say("lists.remove-name", { name: entry.answer || index + 1 })}
              onPress={() => onChange(entries.filter((_, at) => at !== index))}
            >
              {say("lists.remove")}
            </Button>
          </li>
        ))}
      </ol>
      {entries.length > shown && (
        <div class="row">
          <Button onPress={() => setShown(shown * 2)}>{say("lists.show-more")}</Button>
        </div>
      )}
    </>
  );
}
