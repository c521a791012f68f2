import { deleteGroup, renameGroup } from "../../api/groups";
import type { Group } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Rename } from "../../parts/rename";
import { go } from "../../routes";
import { say } from "../../wording";
import { putCardsAway } from "./cards";
import { JoinCode } from "./join-code";
import { ClassLanguage } from "../term/setting";

interface Props {
  group: Group;
  onChanged: () => void;
}

export function Joining(props: Props) {
  return (
    <section class="paper">
      <h2>{say("classes.joining-without-a-card")}</h2>
      <JoinCode {...props} offersAWeek>
        <p>{say("classes.nobody-can-join-by")}</p>
      </JoinCode>
      <p class="aside">{say("classes.anyone-with-the-code")}</p>
    </section>
  );
}

export function Settings({ group, onChanged }: Props) {
  const { id, name } = group;
  const { run, refusal } = useTask();
  async function erase() {
    await deleteGroup(id);
    putCardsAway((card) => card.groupId === id);
    go("#/classes");
  }
  const remove = () => confirm(say("classes.delete-name-with-its", { name })) && run(erase);
  return (
    <section class="paper">
      <h2>{say("classes.this-class")}</h2>
      <Rename
        label={say("classes.name-of-the-class")}
        name={name}
        onRename={(name) => renameGroup(id, name).then(onChanged)}
      />
      <ClassLanguage group={group} onChanged={onChanged} />
      <div class="row">
        <Button onPress={remove}>{say("classes.delete-the-class")}</Button>
      </div>
      <Alert words={refusal} />
    </section>
  );
}
