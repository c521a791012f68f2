import { useState } from "preact/hooks";
import {
  addMembers,
  changeMember,
  readMembers,
  removeMember,
  replaceSignInCode,
} from "../../api/groups";
import type { Group, Schemas } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { LinesField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Rename } from "../../parts/rename";
import { linesOf } from "../../typed-lines";
import { listOf, say } from "../../wording";
import { addCards, Cards } from "./cards";

type Member = Schemas["Member"];

export function Members({ group, onRemoved }: { group: Group; onRemoved: () => void }) {
  const loaded = useLoad(() => readMembers(group.id));
  const { run, refusal } = useTask();
  const members = loaded.data ?? [];
  const pupils = members.filter(({ managed }) => managed);

  async function newCards(holders: Member[]) {
    for (const member of holders) {
      addCards([{ ...member, signInCode: await replaceSignInCode(group.id, member.playerId) }]);
    }
  }
  const replaceAll = () =>
    confirm(say("classes.every-pupil-will-be")) && run(() => newCards(pupils));

  return (
    <>
      <Cards group={group} members={members} />
      <section class="paper">
        <h2>{say("classes.people")}</h2>
        <Trouble of={loaded} />
        <ul class="people">
          {members.map((member) => (
            <Person
              key={member.playerId}
              group={group}
              member={member}
              onNewCard={() => newCards([member])}
              onChanged={loaded.reload}
              onRemoved={onRemoved}
            />
          ))}
        </ul>
        <AddPupils group={group} members={members} onAdded={loaded.reload} />
        {pupils.length > 1 && (
          <div class="row">
            <Button onPress={replaceAll}>{say("classes.new-cards-for-everyone")}</Button>
          </div>
        )}
        <Alert words={refusal} />
      </section>
    </>
  );
}

function AddPupils(props: { group: Group; members: Member[]; onAdded: () => void }) {
  const [text, setText] = useState("");
  const { run, refusal } = useTask();
  // A spreadsheet's columns, such as first name and surname, arrive with tabs between them.
  const names = linesOf(text).map((name) => name.replace(/\s+/g, " "));
  const everyone = [...props.members.map(({ name }) => name), ...names];
  const twice = new Set(
    names.filter((name) => everyone.indexOf(name) < everyone.lastIndexOf(name)),
  );
  const read = { count: names.length, first: names[0] ?? "", last: names.at(-1) ?? "" };

  async function add() {
    addCards(await addMembers(props.group.id, names));
    setText("");
    props.onAdded();
  }

  return (
    <Form class="options" onSubmit={() => names.length > 0 && run(add)}>
      <LinesField
        label={say("classes.pupils-names")}
        note={
          names.length > 0
            ? twice.size > 0
              ? say("classes.names-repeated", { ...read, repeated: listOf([...twice]) })
              : say("classes.names-read", read)
            : say("classes.paste-them-here-one")
        }
        value={text}
        required
        onChange={setText}
      />
      <Alert words={refusal} />
      <div class="row">
        <button class="button primary">{say("classes.add-pupils")}</button>
      </div>
    </Form>
  );
}

interface Props {
  group: Group;
  member: Member;
  onNewCard: () => Promise<void>;
  onChanged: () => void;
  onRemoved: () => void;
}

function Person({ group, member, onNewCard, onChanged, onRemoved }: Props) {
  const { playerId, name, role, managed } = member;
  const isMe = usePlayer()?.id === playerId;
  const { run, refusal } = useTask();
  const change = (body: Schemas["MemberUpdateRequest"]) =>
    changeMember(group.id, playerId, body).then(onChanged);

  const remove = () =>
    confirm(
      managed
        ? say("classes.remove-and-erase", { name })
        : say("classes.remove-and-hide", { name }),
    ) && run(() => removeMember(group.id, playerId).then(onChanged).then(onRemoved));
  const replaceCard = () => confirm(say("classes.name-s-old-card", { name })) && run(onNewCard);
  const isOwner = role === "owner";
  const changeRole = () =>
    (isOwner || confirm(say("classes.make-name-a-teacher", { name }))) &&
    run(() => change({ role: isOwner ? "member" : "owner" }));
  if (isMe)
    return (
      <li>
        <p>
          <bdi>{name}</bdi> <span class="aside">{say("classes.you")}</span>
        </p>
      </li>
    );
  return (
    <li>
      <details>
        <summary>
          <bdi>{name}</bdi> {isOwner && <span class="aside">{say("classes.teacher")}</span>}
        </summary>
        {managed && (
          <Rename
            label={say("classes.new-name-for-name", { name })}
            name={name}
            onRename={(name) => change({ name })}
          />
        )}
        <div class="row">
          {managed ? (
            <Button onPress={replaceCard}>{say("classes.new-card")}</Button>
          ) : (
            <Button onPress={changeRole}>
              {isOwner ? say("classes.make-a-pupil") : say("classes.make-a-teacher")}
            </Button>
          )}
          <Button onPress={remove}>{say("classes.remove")}</Button>
        </div>
        <Alert words={refusal} />
      </details>
    </li>
  );
}
