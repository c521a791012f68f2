import { readMyLists } from "../../../api/word-lists";
import { VocabularyChoice } from "../../../games/word-source";
import { useLoad } from "../../../hooks/use-load";
import { Choice, Menu, numbered } from "../../../parts/fields";
import { LanguageMenu } from "../../../parts/language-menu";
import { TypedPuzzlesField } from "../../../reading/typed-puzzles-field";
import type { TypedPuzzles } from "../../../reading/use-typed-puzzles";
import { say } from "../../../wording";
import type { Draft } from "./draft";

interface Props {
  draft: Draft & { language: string };
  typed: TypedPuzzles;
  set: (change: Partial<Draft>) => void;
}

/** Where a challenge's puzzles come from. */
export function ChallengeWords({ draft, typed, set }: Props) {
  const { words, game, pace, language } = draft;
  const { data: lists = [] } = useLoad(readMyLists);
  return (
    <>
      <Choice
        label={say("teacher.words")}
        value={words}
        options={[
          ["typed", say("teacher.ill-type-them")],
          ...(lists.length > 0 ? [["list", say("teacher.from-my-list")] as const] : []),
          ["house", say("teacher.parlors-own")],
        ]}
        onChange={(words) => set({ words, wordListId: lists[0]?.id, language: undefined })}
      />
      {words === "typed" && (
        <TypedPuzzlesField
          label={say("teacher.the-words")}
          typed={typed}
          placeholder={say("teacher.because-island-land-with")}
          required
        />
      )}
      {words === "list" ? (
        <Menu
          label={say("teacher.list")}
          value={draft.wordListId}
          options={lists.map(({ id, name, count, playable }) => [
            id,
            say("teacher.list-fit", { name, fit: playable[game] ?? 0, count }),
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
          label={say("teacher.how-many")}
          value={draft.count}
          options={numbered(3, 5, 10, 20)}
          onChange={(count) => set({ count })}
        />
      )}
    </>
  );
}
