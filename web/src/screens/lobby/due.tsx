import { readOpenChallenges } from "../../api/challenges";
import { readMyGroups } from "../../api/groups";
import { useTicks } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { ChallengeList } from "../challenges/challenge-list";
import { say } from "../../wording";

// A class sits on this screen while its teacher sets a race.
const REFRESH_MS = 10_000;

/** What a pupil's classes have set. */
export function Due() {
  const { data: groups = [] } = useLoad(readMyGroups);
  const attended = groups.filter(({ role }) => role === "member").map(({ id }) => id);
  return attended.length > 0 ? <Challenges groupIds={attended} /> : null;
}

function Challenges({ groupIds }: { groupIds: string[] }) {
  const loaded = useLoad(readOpenChallenges, [useTicks(REFRESH_MS)]);
  const due = loaded.data?.filter(({ groupId }) => groupIds.includes(groupId));
  return (
    <section class="paper">
      <h2>{say("lobby.from-your-class")}</h2>
      <Trouble of={loaded} />
      {due?.length === 0 && <p class="aside">{say("lobby.nothing-is-due-pick")}</p>}
      {due && <ChallengeList challenges={due} isOwner={false} />}
    </section>
  );
}
