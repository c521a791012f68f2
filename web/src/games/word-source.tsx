import { readCatalogue } from "../api/games";
import type { Schemas, WordGameName } from "../api/types";
import { readMyLists } from "../api/word-lists";
import { useLanguages } from "../hooks/use-languages";
import { useLoad } from "../hooks/use-load";
import { Trouble } from "../parts/alert";
import { Choice, Menu, TextField } from "../parts/fields";
import { LanguageMenu } from "../parts/language-menu";
import { say, usualLanguage } from "../wording";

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
      label={say("options.how-well-known")}
      value={source.vocabulary}
      options={[
        ["basic", say("options.basic-words")],
        [undefined, say("options.everyday-words")],
        ["wide", say("options.rare-words-too")],
      ]}
      onChange={(vocabulary) => onChange({ vocabulary })}
    />
  );
}

/** Where a word game's secret comes from: the house, an uploaded list, or the player. */
export function WordSource({ name, source, onChange }: Props) {
  const { wordListId, category, answer, clue } = source;
  const language = source.language ?? usualLanguage();
  const languages = useLanguages();
  const loaded = useLoad(readMyLists);
  const lists = (loaded.data ?? []).filter(({ playable }) => playable[name]);
  const hasWords = languages.find((one) => one.language === language)?.hasWords ?? true;
  const { data: catalogue } = useLoad(
    async () => (hasWords ? readCatalogue(language) : []),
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
            label={say("options.words")}
            value={wordListId}
            options={[
              [undefined, say("options.parlors-own")],
              ...lists.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onChange={(wordListId) => onChange({ ...drawn, wordListId, language: undefined })}
          />
        )}
        {!wordListId && (
          <LanguageMenu
            value={language}
            onChange={(language) => onChange({ language, category: undefined })}
          />
        )}
        {!answer && categories.length > 0 && (
          <Menu
            label={say("options.category")}
            value={category}
            options={[
              [undefined, say("options.any")],
              ...categories.map((one): [string, string] => [one, one]),
            ]}
            onChange={(category) => onChange({ category })}
          />
        )}
      </div>
      {!answer && !wordListId && hasWords && (
        <VocabularyChoice source={source} onChange={onChange} />
      )}
      {needsSecret && !answer && <p class="aside">{say("options.parlor-has-no-words")}</p>}
      {!wordListId && (
        <div class="fields">
          <TextField
            label={say("options.or-set-a-secret")}
            value={answer ?? ""}
            maxLength={200}
            required={needsSecret}
            onChange={(text) =>
              onChange(text ? { ...drawn, answer: text } : { answer: undefined, clue: undefined })
            }
          />
          {answer && (
            <TextField
              label={say("options.a-clue-optional")}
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
