import { setImmediate as nextTurn } from "node:timers/promises";
import type { Entry } from "../../../domain/entries/entry";
import { countPlayable } from "../../../domain/entries/playable";
import { ENGLISH } from "../../../domain/letters/language";
import { toPuzzleCase } from "../../../domain/letters/letters";
import { LATIN } from "../../../domain/letters/scripts";
import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { readEntries, revisionKeyOf } from "../../../storage/lists/revisions";
import { reviseList, setListName, type WordList } from "../../../storage/lists/word-lists";
import { keyboardFor } from "../../../words/built-in/keyboards";
import { parseLanguageOrName } from "../../../words/language-names";
import { getList, type OwnList } from "../../core/access";
import { newId } from "../../core/ids";
import type { Parlor } from "../../core/parlor";
import { change, write } from "../../core/write";
import { type PublicList, showList } from "./lists";
import { storeRevision } from "./revisions";

const ENTRIES_A_BATCH = 2000;
const LANGUAGE_FIELD = "/body/language";
const REPLACED = refuse("conflict", message("list.replaced-while-changing"));

export interface ListChanges {
  readonly name?: string;
  readonly language?: string;
}

/** Makes both changes, or neither. */
export async function changeList(
  parlor: Parlor,
  list: OwnList,
  { name, language: asked }: ListChanges,
): Promise<PublicList | Refusal> {
  const language = asked === undefined ? null : parseLanguageOrName(asked, LANGUAGE_FIELD);
  if (isRefusal(language)) return language;
  const renaming = name === undefined ? [] : [setListName(list.id, name.trim())];
  // A copy is held in memory, so long lists take turns.
  const queue = `list-language ${list.count > ENTRIES_A_BATCH ? "long" : list.id}`;
  const outcome = await (language === null || language === list.language
    ? change(parlor, () => ({ statements: renaming }))
    : parlor.queue(queue, () => reviseLanguage(parlor, list.id, language, renaming)));
  return isRefusal(outcome) ? outcome : showList(parlor, list.id);
}

/** A revision never changes, so the list moves on to a copy, and what has begun keeps the old one. */
async function reviseLanguage(
  parlor: Parlor,
  id: string,
  language: string,
  renaming: readonly Statement[],
) {
  const before = await getList(parlor, id);
  if (isRefusal(before)) return before;
  const copy = await copyEntries(parlor, before, language);
  if (isRefusal(copy)) return copy;
  const key = revisionKeyOf(id, newId(parlor.now()).slice(-8));
  return storeRevision(parlor, { ...before, key, language, playable: copy.playable }, copy, () =>
    write(parlor, null, async () => {
      const list = await getList(parlor, id);
      if (isRefusal(list)) return list;
      if (list.key !== before.key) return REPLACED;
      return {
        statements: [...reviseList(list, key, parlor.now()), ...renaming],
        outcome: { key },
        onStored: () => parlor.pools.forget(list.key),
      };
    }),
  );
}

/** The answers stay as they are, since a game respells the one it draws. So nothing is lost. */
async function copyEntries({ db }: Parlor, list: WordList, language: string) {
  const refuseLostLetter = lostLetterTest(list.language ?? ENGLISH, language);
  const batches: string[] = [];
  let playable = countPlayable([], language);
  for (let from = 0; from < list.count; from += ENTRIES_A_BATCH) {
    const entries = await readEntries(db, list.key, from, ENTRIES_A_BATCH);
    const refusal = refuseLostLetter(entries);
    if (refusal) return refusal;
    batches.push(JSON.stringify(entries));
    playable = countPlayable(entries, language, playable);
    await nextTurn();
  }
  return { batches, playable };
}

/** English stores both Turkish i and ı as I, and Danish æ as AE. Only the file knows which was meant. */
function lostLetterTest(before: string, after: string) {
  const lost = (keyboardFor(after, [LATIN]) ?? [])
    .map((letter) => ({ letter, stored: toPuzzleCase(letter.toLocaleLowerCase(after), before) }))
    .filter(({ letter, stored }) => stored !== letter && /^[A-Z]+$/.test(stored));
  return (entries: readonly Entry[]): Refusal | null => {
    for (const { letter, stored } of lost) {
      const answer = entries.find((entry) => entry.answer.includes(stored))?.answer;
      if (answer === undefined) continue;
      const params = { answer, stored, letter, language: after };
      return refuseField(LANGUAGE_FIELD, message("list.letter-was-lost", params));
    }
    return null;
  };
}
