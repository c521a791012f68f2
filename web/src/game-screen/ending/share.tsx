import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readShareText } from "../../api/games";
import type { WordGameName } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { copyFrom } from "../../parts/sharing";
import { say } from "../../wording";

/** Shows a result that gives nothing away, and copies it. */
export function Share({ name, id }: { name: WordGameName; id: string }) {
  const [shared, setShared] = useState<{ text: string }>();
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const { run, refusal } = useTask();
  useLayoutEffect(() => shared && setCopied(copyFrom(field.current)), [shared]);
  const share = async () => setShared({ text: (await readShareText(name, id)).trim() });
  return (
    <>
      <Button onPress={() => run(share)}>{say("table.share")}</Button>
      {shared && (
        <label class="field shared">
          {isCopied ? say("table.copied-paste-it-anywhere") : say("table.copy-this-and-paste")}
          <textarea
            ref={field}
            readOnly
            rows={shared.text.split("\n").length}
            value={shared.text}
          />
        </label>
      )}
      <Alert words={refusal} />
    </>
  );
}
