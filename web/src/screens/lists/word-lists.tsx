import { deleteList, readMyLists } from "../../api/word-lists";
import type { Schemas } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { listHash } from "../../routes";
import { say } from "../../wording";
import { PlayList } from "./play-list";
import { Upload } from "./upload";

export function WordLists() {
  const player = usePlayer();
  const loaded = useLoad(readMyLists);
  return (
    <div class="pages">
      <Heading>{say("lists.bring-your-own-words")}</Heading>
      {player ? (
        <Upload onSaved={loaded.reload} />
      ) : (
        <GuestBook>{say("lists.a-word-list-needs")}</GuestBook>
      )}
      <Trouble of={loaded} />
      {loaded.data?.map((list) => (
        <List key={list.id} list={list} onDeleted={loaded.reload} />
      ))}
    </div>
  );
}

function List({ list, onDeleted }: { list: Schemas["WordList"]; onDeleted: () => void }) {
  const { run, refusal } = useTask();
  const remove = () =>
    confirm(say("lists.delete-name", { name: list.name })) &&
    run(() => deleteList(list.id).then(onDeleted));
  return (
    <section class="paper word-list">
      <h2>
        <bdi>{list.name}</bdi>
      </h2>
      <PlayList list={list} />
      <div class="row">
        <a class="button" href={listHash(list.id)}>
          {say("lists.edit-or-share")}
        </a>
        <Button onPress={remove}>{say("lists.delete")}</Button>
      </div>
      <Alert words={refusal} />
    </section>
  );
}
