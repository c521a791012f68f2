import type { Schemas } from "../api/types";
import { readMyLists } from "../api/word-lists";
import { useLoad } from "../hooks/use-load";
import { Alert } from "../parts/alert";
import { Menu, TextField } from "../parts/fields";

type Source = Pick<Schemas["HangmanRequest"], "wordListId" | "category" | "answer">;

interface Props {
  source: Source;
  /** Of the built-in words. Left out for a game without categories. */
  categories?: string[];
  onChange: (source: Source) => void;
}

/** Where a word game's secret comes from: the house, an uploaded list, or the player. */
export function WordSource({
  source: { wordListId, category, answer },
  categories,
  onChange,
}: Props) {
  const { data: lists = [], trouble } = useLoad(readMyLists);
  const offered =
    categories && (lists.find(({ id }) => id === wordListId)?.categories ?? categories);
  return (
    <div class="fields">
      {lists.length > 0 && (
        <Menu
          label="Words"
          value={wordListId}
          options={[
            [undefined, "The house's own"],
            ...lists.map(({ id, name }): [string, string] => [id, name]),
          ]}
          onChange={(wordListId) =>
            onChange({ wordListId, category: undefined, answer: undefined })
          }
        />
      )}
      {offered && (
        <Menu
          label="Category"
          value={category}
          options={[[undefined, "Any"], ...offered.map((name): [string, string] => [name, name])]}
          onChange={(category) => onChange({ category })}
        />
      )}
      {!wordListId && (
        <TextField
          label="Or set a secret for a friend"
          value={answer ?? ""}
          onChange={(text) => onChange({ answer: text || undefined })}
        />
      )}
      <Alert words={trouble} />
    </div>
  );
}
