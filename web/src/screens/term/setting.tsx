import { createChallenge } from "../../api/challenges";
import { readMarks, setGroupLanguage } from "../../api/term";
import type { Challenge, Group } from "../../api/types";
import { useLanguages } from "../../hooks/use-languages";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Menu, Tick } from "../../parts/fields";
import { challengeHash, go } from "../../routes";
import { nameOfLanguage, say } from "../../wording";
import { pupilName } from "./marks";
import { OtherClass } from "./other-class";

export function CopyChallenge({ challenge: { id, groupId } }: { challenge: Challenge }) {
  const copy = async (to: Group) =>
    go(challengeHash((await createChallenge(to.id, { copyOf: id })).id));
  return (
    <OtherClass
      groupId={groupId}
      label={say("term.copy-to")}
      action={say("term.copy")}
      onChoose={copy}
    />
  );
}

interface Choosing {
  groupId: string;
  /** Undefined for the whole class. */
  value?: string[];
  onChange: (playerIds?: string[]) => void;
}

export function ChoosePupils(props: Choosing) {
  const { value, onChange } = props;
  return (
    <>
      <Tick
        label={say("term.only-some")}
        value={value !== undefined}
        onChange={(isSome) => onChange(isSome ? [] : undefined)}
      />
      {value && <Pupils {...props} />}
    </>
  );
}

function Pupils({ groupId, value = [], onChange }: Choosing) {
  const loaded = useLoad(() => readMarks(groupId));
  const rows = loaded.data?.rows.filter(({ moved }) => !moved) ?? [];
  return (
    <div class="report" role="group" aria-label={say("term.only-some")}>
      <Trouble of={loaded} />
      <div class="fields">
        {rows.map((row) => (
          <Tick
            label={pupilName(row, rows)}
            value={value.includes(row.playerId)}
            required={value.length === 0}
            onChange={(isIn) =>
              onChange(isIn ? [...value, row.playerId] : value.filter((id) => id !== row.playerId))
            }
          />
        ))}
      </div>
      <p class="aside">{say("term.only-some-explained")}</p>
    </div>
  );
}

export function ClassLanguage({ group, onChanged }: { group: Group; onChanged: () => void }) {
  const { queue, refusal } = useTask();
  const tags = new Set([...useLanguages().map(({ language }) => language), group.language, null]);
  return (
    <>
      <Menu
        label={say("term.class-language")}
        value={group.language}
        options={[...tags].map((tag) => [tag, tag ? nameOfLanguage(tag) : say("term.no-language")])}
        onChange={(tag) =>
          queue(String(tag), () => setGroupLanguage(group.id, tag).then(onChanged))
        }
      />
      <Alert words={refusal} />
    </>
  );
}
