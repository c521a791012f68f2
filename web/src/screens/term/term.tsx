import { readMarks } from "../../api/term";
import type { Group } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { Heading } from "../../parts/heading";
import { classHash } from "../../routes";
import { say } from "../../wording";
import { ForTeachers } from "../classes/for-teachers";
import { Gradebook } from "./gradebook";
import { Pupil } from "./pupil";
import { Revision } from "./revision";
import "./term.css";

interface Props {
  groupId: string;
  pupilId: string | null;
}

export function TermScreen({ groupId, pupilId }: Props) {
  return (
    <ForTeachers groupId={groupId}>
      {(group) =>
        pupilId ? <Pupil group={group} playerId={pupilId} /> : <WholeClass group={group} />
      }
    </ForTeachers>
  );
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
