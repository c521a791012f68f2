import { useState } from "preact/hooks";
import { startHangman, startLingo, startWheel } from "../api/games";
import type { Game, Schemas } from "../api/types";
import { deleteList, readMyLists } from "../api/word-lists";
import { usePlayer } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { Button } from "../parts/button";
import { GuestBook } from "../parts/guest-book";
import { Heading } from "../parts/heading";
import { goTo, TITLES } from "../routes";
import { Upload } from "./upload";

const STARTERS: [string, (request: { wordListId: string }) => Promise<Game>][] = [
  [TITLES.hangman, startHangman],
  [TITLES["wheel-of-fortune"], startWheel],
  [TITLES.lingo, startLingo],
];

export function WordLists() {
  const player = usePlayer();
  const [changes, setChanges] = useState(0);
  const { data: lists = [], trouble } = useLoad(readMyLists, [changes, player?.id]);
  const reload = () => setChanges((count) => count + 1);
  return (
    <div class="pages">
      <Heading>Bring your own words</Heading>
      {player ? <Upload onUploaded={reload} /> : <GuestBook>A word list needs an owner.</GuestBook>}
      <Alert words={trouble} />
      {lists.map((list) => (
        <List key={list.id} list={list} onDeleted={reload} />
      ))}
    </div>
  );
}

function List({ list, onDeleted }: { list: Schemas["WordList"]; onDeleted: () => void }) {
  const { run, refusal } = useTask();
  const remove = () =>
    confirm(`Delete “${list.name}”?`) && run(() => deleteList(list.id).then(onDeleted));
  return (
    <section class="paper word-list">
      <h2>
        <bdi>{list.name}</bdi>
      </h2>
      <p class="aside">
        {[`Entries: ${list.count.toLocaleString()}`, ...list.categories].join(" · ")}
      </p>
      <div class="row">
        {STARTERS.map(([title, start]) => (
          <Button
            class="button primary"
            onPress={() => run(() => start({ wordListId: list.id }).then(goTo))}
          >
            Play {title}
          </Button>
        ))}
        <Button onPress={remove}>Delete</Button>
      </div>
      <Alert words={refusal} />
    </section>
  );
}
