import { useState } from "preact/hooks";
import { changeChallenge, deleteChallenge } from "../../../api/challenges";
import type { Schemas } from "../../../api/types";
import { useTask } from "../../../hooks/use-task";
import { useThrottled } from "../../../hooks/use-throttled";
import { Alert } from "../../../parts/alert";
import { Button } from "../../../parts/button";
import { Tick } from "../../../parts/fields";
import { Rename } from "../../../parts/rename";
import { CopyLink } from "../../../parts/sharing";
import { challengeHash, classHash, go } from "../../../routes";
import { Standings } from "../standings";
import { say } from "../../../wording";
import { Closing } from "./closing";
import { DueDay } from "./due-day";
import { TABLES_MS, type TeacherProps } from "./live-results";
import { Results } from "./results";
import { CopyChallenge } from "../../term/setting";

export function TeacherView({
  challenge,
  news: latest,
  onChanged,
  timeZone,
}: TeacherProps & { timeZone: string }) {
  const news = useThrottled(latest, TABLES_MS);
  const { id, groupId, name, pace, status, showStandings } = challenge;
  const { run, refusal } = useTask();
  const change = (body: Schemas["ChallengeUpdateRequest"]) =>
    changeChallenge(id, body).then(onChanged);
  const remove = () =>
    confirm(say("teacher.delete-name-with-everyones-results", { name })) &&
    run(() => deleteChallenge(id).then(() => go(classHash(groupId))));
  const isRacing = pace === "host" && status !== "closed";
  // Back from the projector leads here, in front of the class.
  const [wantsAnswers, setWantsAnswers] = useState(false);
  const isPrivate = !isRacing || wantsAnswers;
  return (
    <>
      {isRacing && (
        <section class="paper">
          <p>{say("teacher.this-page-shows-the")}</p>
          <div class="row">
            <a class="button primary" href={`${challengeHash(id)}/projector`}>
              {say("teacher.open-the-projector-view")}
            </a>
            <Tick
              label={say("teacher.show-the-answers")}
              value={wantsAnswers}
              onChange={setWantsAnswers}
            />
          </div>
        </section>
      )}
      {isPrivate && <Results challenge={challenge} news={news} />}
      {(isPrivate || showStandings) && <Standings challenge={challenge} news={news} />}
      <section class="paper">
        <h2>{say("teacher.this-challenge")}</h2>
        <p class="aside">{say("teacher.pupils-find-it-on")}</p>
        <CopyLink label={say("teacher.or-send-them-this-link")} hash={challengeHash(id)} />
        <Rename
          label={say("teacher.name-of-the-challenge")}
          name={name}
          onRename={(name) => change({ name })}
        />
        {pace === "own" && (
          <DueDay
            key={challenge.closesAt}
            challenge={challenge}
            timeZone={timeZone}
            onChange={change}
          />
        )}
        <CopyChallenge challenge={challenge} />
        <Tick
          label={say("teacher.pupils-see-the-standings")}
          value={showStandings}
          onChange={(showStandings) => run(() => change({ showStandings }))}
        />
        <div class="row">
          {/* Drawn afresh with each status, so that a write that proves to have worked isn't tried again. */}
          <Closing key={status} challenge={challenge} onChange={change} />
          <Button onPress={remove}>{say("teacher.delete-the-challenge")}</Button>
        </div>
        <Alert words={refusal} />
      </section>
    </>
  );
}
