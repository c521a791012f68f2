import { readChallenge } from "../../api/challenges";
import { readGroup } from "../../api/groups";
import { usePlayer } from "../../hooks/use-browser";
import { useChallengeNews } from "../../hooks/use-challenge-news";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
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
  const news = useChallengeNews(id);
  const loaded = useLoad(async () => {
    const challenge = await readChallenge(id);
    return { challenge, group: await readGroup(challenge.groupId) };
  }, [news?.version, news?.status, news?.currentPuzzle]);
  if (!loaded.data) return <Trouble of={loaded} />;

  const { challenge, group } = loaded.data;
  const isOwner = group.role === "owner";
  const view = { challenge, news, onChanged: loaded.reload };
  if (isOwner && isProjector) return <Projector {...view} group={group} />;
  return (
    <div class="pages">
      <Heading>{challenge.name}</Heading>
      <p class="subtitle">
        <a href={classHash(group.id)}>
          <bdi>{group.name}</bdi>
        </a>{" "}
        · {summaryOf(challenge)}
      </p>
      <Trouble of={loaded} />
      {isOwner ? <TeacherView {...view} /> : <PupilView challenge={challenge} news={news} />}
    </div>
  );
}
