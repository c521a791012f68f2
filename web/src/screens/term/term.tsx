import { readGroup } from "../../api/groups";
import { readMarks } from "../../api/term";
import type { Group } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { Heading } from "../../parts/heading";
import { classHash } from "../../routes";
import { say } from "../../wording";
import { SignInFirst } from "../account/sign-in-first";
import { ClassScreen } from "../classes/class";
import { Gradebook } from "./gradebook";
import { Pupil } from "./pupil";
import { Revision } from "./revision";
import "./term.css";

interface Props {
  groupId: string;
  pupilId: string | null;
}

export function TermScreen(props: Props) {
  return usePlayer() ? <Term {...props} /> : <SignInFirst />;
}

function Term({ groupId, pupilId }: Props) {
  const loaded = useLoad(() => readGroup(groupId));
  const group = loaded.data;
  if (!group) return <Trouble of={loaded} />;
  if (group.role !== "owner") return <ClassScreen id={groupId} />;
  return pupilId ? <Pupil group={group} playerId={pupilId} /> : <WholeClass group={group} />;
}

function WholeClass({ group }: { group: Group }) {
  const loaded = useLoad(() => readMarks(group.id));
  return (
    <div class="pages">
      <Heading>{group.name}</Heading>
      <Trouble of={loaded} />
      {loaded.data && <Gradebook group={group} marks={loaded.data} />}
      <Revision groupId={group.id} />
      <div class="row doors">
        <a class="button" href={classHash(group.id)}>
          {say("teacher.back-to-the-class")}
        </a>
      </div>
    </div>
  );
}
