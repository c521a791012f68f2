import { readCatalogue } from "../api/games";
import type { Schemas, WordGameName } from "../api/types";
import { readMyLists } from "../api/word-lists";
import { useLanguages } from "../hooks/use-languages";
import { useLoad } from "../hooks/use-load";
import { Trouble } from "../parts/alert";
import { Choice, Menu, TextField } from "../parts/fields";
import { LanguageMenu } from "../parts/language-menu";

export type Source = Pick<
  Schemas["HangmanRequest"],
  "wordListId" | "category" | "answer" | "clue" | "language" | "vocabulary"
>;

interface Props {
  name: WordGameName;
  source: Source;
  onChange: (source: Source) => void;
}

export function VocabularyChoice({ source, onChange }: Pick<Props, "source" | "onChange">) {
  return (
    <Choice
      label="How well known"
      value={source.vocabulary}
      options={[
        ["basic", "Basic words"],
        [undefined, "Everyday words"],
        ["wide", "Rare words too"],
      ]}
      onChange={(vocabulary) => onChange({ vocabulary })}
    />
  );
}

/** Where a word game's secret comes from: the house, an uploaded list, or the player. */
export function WordSource({ name, source, onChange }: Props) {
  const { wordListId, category, answer, clue, language } = source;
  const languages = useLanguages();
  const loaded = useLoad(readMyLists);
  const lists = (loaded.data ?? []).filter(({ playable }) => playable[name]);
  const hasWords = !language || languages.some((one) => one.language === language && one.hasWords);
  const { data: catalogue } = useLoad(
    async () => (hasWords ? readCatalogue(language ?? undefined) : []),
    [language],
  );
  const categories =
    (wordListId
      ? lists.find(({ id }) => id === wordListId)?.categories
      : catalogue?.find(({ game }) => game === name)?.categories) ?? [];
  const drawn = { category: undefined, vocabulary: undefined };
  const needsSecret = !hasWords && !wordListId;

  return (
    <>
      <div class="fields">
        {!answer && lists.length > 0 && (
          <Menu
            label="Words"
            value={wordListId}
            options={[
              [undefined, "Parlor's own"],
              ...lists.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onChange={(wordListId) => onChange({ ...drawn, wordListId, language: undefined })}
          />
        )}
        {!wordListId && (
          <LanguageMenu
            value={language ?? undefined}
            onChange={(language) => onChange({ language, category: undefined })}
          />
        )}
        {!answer && categories.length > 0 && (
          <Menu
            label="Category"
            value={category}
            options={[[undefined, "Any"], ...categories.map((one): [string, string] => [one, one])]}
            onChange={(category) => onChange({ category })}
          />
        )}
      </div>
      {!answer && !wordListId && hasWords && (
        <VocabularyChoice source={source} onChange={onChange} />
      )}
      {needsSecret && !answer && (
        <p class="aside">Parlor has no words of its own in that language, so set a secret.</p>
      )}
      {!wordListId && (
        <div class="fields">
          <TextField
            label="Or set a secret for a friend"
            value={answer ?? ""}
            maxLength={200}
            required={needsSecret}
            onChange={(text) =>
              onChange(text ? { ...drawn, answer: text } : { answer: undefined, clue: undefined })
            }
          />
          {answer && (
            <TextField
              label="A clue (optional)"
              value={clue ?? ""}
              maxLength={200}
              onChange={(text) => onChange({ clue: text || undefined })}
            />
          )}
        </div>
      )}
      <Trouble of={loaded} />
    </>
  );
}
