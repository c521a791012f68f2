import { changeMember, readMembers, removeMember, replaceSignInCode } from "../../api/groups";
import type { Group, Schemas } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Rename } from "../../parts/rename";
import { say } from "../../wording";
import { AddPupils } from "./add-pupils";
import { addCards, Cards, putCardsAway } from "./cards";

type Member = Schemas["Member"];

export function Members({ group, onRemoved }: { group: Group; onRemoved: () => void }) {
  const loaded = useLoad(() => readMembers(group.id));
  const { run, refusal } = useTask();
  const members = loaded.data ?? [];
  const pupils = members.filter(({ managed }) => managed);

  async function newCards(holders: Member[]) {
    for (const member of holders) {
      const signInCode = await replaceSignInCode(group.id, member.playerId);
      addCards(group.id, [{ ...member, signInCode }]);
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

  async function takeOut() {
    await removeMember(group.id, playerId);
    putCardsAway((card) => card.playerId === playerId);
    onChanged();
    onRemoved();
  }
  const remove = () =>
    confirm(
      managed
        ? say("classes.remove-and-erase", { name })
        : say("classes.remove-and-hide", { name }),
    ) && run(takeOut);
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
