import { readChallenges } from "../../api/challenges";
import { leaveGroup, readGroup } from "../../api/groups";
import type { Group } from "../../api/types";
import type { Player } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Heading } from "../../parts/heading";
import { classHash, go } from "../../routes";
import { OwnCode } from "../account/own-code";
import { SignInFirst } from "../account/sign-in-first";
import { ChallengeList } from "../challenges/challenge-list";
import { say } from "../../wording";
import { Members } from "./members";
import { Joining, Settings } from "./settings";

export function ClassScreen({ id }: { id: string }) {
  const player = usePlayer();
  return player ? <Class id={id} player={player} /> : <SignInFirst />;
}

function Class({ id, player }: { id: string; player: Player }) {
  const loaded = useLoad(() => readGroup(id));
  const group = loaded.data;
  return (
    <div class="pages">
      <Heading>{group?.name ?? say("classes.class")}</Heading>
      <Trouble of={loaded} />
      {group?.role === "owner" && !player.hasCode && <OwnCode player={player} isTeacher />}
      {group?.role === "owner" && player.hasCode && (
        <>
          <Challenges group={group} />
          <Members group={group} onRemoved={loaded.reload} />
          <Joining group={group} onChanged={loaded.reload} />
          <Settings group={group} onChanged={loaded.reload} />
        </>
      )}
      {group?.role === "member" && (
        <>
          <Challenges group={group} />
          {!player.managedBy && <Leave group={group} player={player} />}
        </>
      )}
    </div>
  );
}

function Challenges({ group }: { group: Group }) {
  const loaded = useLoad(() => readChallenges(group.id));
  const isOwner = group.role === "owner";
  return (
    <section class="paper">
      <h2>{say("classes.challenges")}</h2>
      <Trouble of={loaded} />
      {loaded.data?.length === 0 && (
        <p class="aside">
          {isOwner ? say("classes.set-homework-a-puzzle") : say("classes.nothing-has-been-set-yet")}
        </p>
      )}
      <ChallengeList challenges={loaded.data ?? []} isOwner={isOwner} />
      {isOwner && (
        <div class="row">
          <a class="button primary" href={`${classHash(group.id)}/new`}>
            {say("classes.set-a-challenge")}
          </a>
          <a class="button" href={`${classHash(group.id)}/term`}>
            {say("term.open")}
          </a>
        </div>
      )}
    </section>
  );
}

function Leave({ group, player }: { group: Group; player: Player }) {
  const { run, refusal } = useTask();
  const leave = () =>
    confirm(say("classes.leave-name", { name: group.name })) &&
    run(() => leaveGroup(group.id, player.id).then(() => go("#/classes")));
  return (
    <>
      <div class="row doors">
        <Button onPress={leave}>{say("classes.leave-this-class")}</Button>
      </div>
      <Alert words={refusal} />
    </>
  );
}
