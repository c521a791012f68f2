import { readWorkbook } from "../../api/term";
import { saveFile } from "../../browser/downloads";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { say } from "../../wording";

interface Props {
  path: Parameters<typeof readWorkbook>[0];
  of: { id: string; name: string };
}

export function Workbook({ path, of: { id, name } }: Props) {
  const { run, refusal } = useTask();
  const download = async () => saveFile(await readWorkbook(path, id), `${name}.xlsx`);
  return (
    <>
      <div class="row">
        <Button onPress={() => run(download)}>{say("term.download")}</Button>
      </div>
      <Alert words={refusal} />
    </>
  );
}
