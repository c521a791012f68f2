import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";

interface Props {
  label: string;
  /** `name` is the file's, without its ending. */
  onChosen: (bytes: Blob, name: string) => void;
}

export function FileField({ label, onChosen }: Props) {
  const { run, refusal } = useTask();
  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    // A browser can't read a File again once it has changed on disk, and tells of no change when
    // the same one is chosen twice. So its bytes are copied, and the choice is cleared.
    const bytes = await file.arrayBuffer().finally(() => (input.value = ""));
    onChosen(new Blob([bytes]), file.name.replace(/\.\w+$/, "").slice(0, 100));
  }
  return (
    <>
      <label class="field">
        {label}
        <input type="file" onChange={({ currentTarget }) => run(() => open(currentTarget))} />
      </label>
      <Alert words={refusal} />
    </>
  );
}
