import { playChallenge } from "../../api/challenges";
import type { Challenge } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { challengeHash, go, goTo } from "../../routes";
import { say } from "../../wording";
import { invitationTo, progressInWords, summaryOf } from "./progress";

export function ChallengeList(props: { challenges: Challenge[]; isOwner: boolean }) {
  if (props.challenges.length === 0) return null;
  return (
    <ul class="entries">
      {props.challenges.map((challenge) => (
        <li key={challenge.id}>
          <div>
            <a href={challengeHash(challenge.id)}>
              <bdi>{challenge.name}</bdi>
            </a>
            <p class="aside">{summaryOf(challenge)}</p>
            {!props.isOwner && <p>{progressInWords(challenge)}</p>}
          </div>
          {!props.isOwner && <PlayButton challenge={challenge} />}
        </li>
      ))}
    </ul>
  );
}

export function PlayButton({ challenge }: { challenge: Challenge }) {
  const { run, refusal } = useTask();
  const words = invitationTo(challenge);
  if (!words) return null;
  // A race's own page waits for the teacher.
  const play = async () =>
    challenge.pace === "host"
      ? go(challengeHash(challenge.id))
      : goTo(await playChallenge(challenge.id));
  return (
    <>
      <Button
        class="button primary"
        label={say("challenge.play-named", { action: words, name: challenge.name })}
        onPress={() => run(play)}
      >
        {words}
      </Button>
      <Alert words={refusal} />
    </>
  );
}
