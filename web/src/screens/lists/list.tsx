import { changeList, readEntriesAsCsv, readList, readMyLists } from "../../api/word-lists";
import { saveFile } from "../../browser/downloads";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Heading } from "../../parts/heading";
import { LanguageMenu } from "../../parts/language-menu";
import { Rename } from "../../parts/rename";
import { ShareLink } from "../../parts/sharing";
import { listHash } from "../../routes";
import { say } from "../../wording";
import { Editor } from "./editor";
import { PlayList } from "./play-list";

/** Anyone with this address can play the list. Only its owner sees the words. */
export function ListScreen({ id }: { id: string }) {
  const loaded = useLoad(() => readList(id));
  const isMine = useLoad(readMyLists).data?.some((mine) => mine.id === id);
  const { run, refusal } = useTask();
  const list = loaded.data;
  if (!list) return <Trouble of={loaded} />;
  const download = async () => saveFile(await readEntriesAsCsv(id), `${list.name}.csv`);
  return (
    <div class="pages">
      <Heading>{list.name}</Heading>
      <section class="paper">
        <h2>{say("lists.play-these-words")}</h2>
        <PlayList list={list} />
      </section>
      {isMine && (
        <>
          <section class="paper">
            <h2>{say("lists.share-it")}</h2>
            <ShareLink label={say("lists.anyone-with-this-link")} hash={listHash(id)} />
          </section>
          <Editor id={id} onSaved={loaded.reload} />
          <section class="paper">
            <h2>{say("lists.this-list")}</h2>
            <Rename
              label={say("lists.name-of-the-list")}
              name={list.name}
              onRename={(name) => changeList(id, { name }).then(loaded.reload)}
            />
            <LanguageMenu
              // Drawn again after a refusal, so that it shows the language that the list still has.
              key={refusal}
              value={list.language ?? "en"}
              onChange={(language) => run(() => changeList(id, { language }).then(loaded.reload))}
            />
            <div class="row">
              <Button onPress={() => run(download)}>{say("lists.download-it")}</Button>
            </div>
            <Alert words={refusal} />
          </section>
        </>
      )}
    </div>
  );
}
