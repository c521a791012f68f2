import { readMyLists } from "../../../api/word-lists";
import { puzzlesNote } from "../../../games/typed-puzzles";
import { VocabularyChoice } from "../../../games/word-source";
import { useLoad } from "../../../hooks/use-load";
import { Choice, LinesField, Menu, numbered } from "../../../parts/fields";
import { LanguageMenu } from "../../../parts/language-menu";
import type { Draft } from "./draft";

interface Props {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
}

/** Where a challenge's puzzles come from. */
export function ChallengeWords({ draft, set }: Props) {
  const { words, typed, game, pace, language } = draft;
  const { data: lists = [] } = useLoad(readMyLists);
  return (
    <>
      <Choice
        label="Words"
        value={words}
        options={[
          ["typed", "I'll type them"],
          ...(lists.length > 0 ? [["list", "From my list"] as const] : []),
          ["house", "Parlor's own"],
        ]}
        onChange={(words) => set({ words, wordListId: lists[0]?.id, language: undefined })}
      />
      {words === "typed" && (
        <LinesField
          label="The words"
          note={puzzlesNote(typed)}
          value={typed}
          placeholder={"because\nisland: Land with water all around it"}
          required
          onChange={(typed) => set({ typed })}
        />
      )}
      {words === "list" ? (
        <Menu
          label="List"
          value={draft.wordListId}
          options={lists.map(({ id, name, count, playable }) => [
            id,
            `${name} (${playable[game]} of ${count} fit this game)`,
          ])}
          onChange={(wordListId) => set({ wordListId })}
        />
      ) : (
        <LanguageMenu
          value={language}
          needsWords={words === "house"}
          onChange={(language) => set({ language })}
        />
      )}
      {words === "house" && (
        <VocabularyChoice source={draft} onChange={({ vocabulary }) => set({ vocabulary })} />
      )}
      {words === "house" && pace !== "daily" && (
        <Choice
          label="How many"
          value={draft.count}
          options={numbered(3, 5, 10, 20)}
          onChange={(count) => set({ count })}
        />
      )}
    </>
  );
}
