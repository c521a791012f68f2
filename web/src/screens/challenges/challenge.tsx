import { readChallenge } from "../../api/challenges";
import { readGroup } from "../../api/groups";
import { isGone } from "../../api/refusals";
import { useIsHidden, usePlayer } from "../../hooks/use-browser";
import { useChallengeNews } from "../../hooks/use-challenge-news";
import { useLoad } from "../../hooks/use-load";
import { Alert, Trouble } from "../../parts/alert";
import { Heading } from "../../parts/heading";
import { classHash } from "../../routes";
import { SignInFirst } from "../account/sign-in-first";
import { summaryOf } from "./progress";
import { PupilView } from "./pupil-view";
import { Projector } from "./teacher/projector";
import { TeacherView } from "./teacher/teacher-view";

interface Props {
  id: string;
  isProjector: boolean;
}

export function ChallengeScreen(props: Props) {
  return usePlayer() ? <Loaded {...props} /> : <SignInFirst />;
}

function Loaded({ id, isProjector }: Props) {
  // A browser calls a covered window hidden, though it may still be cast to the wall.
  const { news, trouble } = useChallengeNews(id, { evenIfHidden: isProjector });
  // Read after the first news, which comes at once, so that it is read only once.
  const isDue = useIsHidden() || !!(news ?? trouble);
  const loaded = useLoad(
    async () => (isDue ? readChallenge(id) : undefined),
    [isDue, news?.version, news?.status, news?.currentPuzzle, isGone(trouble)],
  );
  const challenge = loaded.data;
  const loadedGroup = useLoad(
    async () => challenge && readGroup(challenge.groupId),
    [challenge?.groupId],
  );
  const group = loadedGroup.data;
  const failed = [loaded, loadedGroup].find((one) => one.trouble);
  const troubles = failed ? <Trouble of={failed} /> : trouble && <Alert words={trouble.message} />;
  if (!challenge || !group) return troubles;

  const isOwner = group.role === "owner";
  const view = { challenge, news, onChanged: loaded.reload };
  if (isOwner && isProjector && challenge.pace === "host") {
    return (
      <Projector {...view} group={group} troubles={troubles} onGroupChanged={loadedGroup.reload} />
    );
  }
  return (
    <div class="pages">
      <Heading>{challenge.name}</Heading>
      <p class="subtitle">
        <a href={classHash(group.id)}>
          <bdi>{group.name}</bdi>
        </a>{" "}
        · {summaryOf(challenge)}
      </p>
      {troubles}
      {isOwner ? (
        <TeacherView {...view} timeZone={group.timeZone} />
      ) : (
        <PupilView challenge={challenge} news={news} />
      )}
    </div>
  );
}
