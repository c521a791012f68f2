import { Tick } from "../../parts/fields";
import { say } from "../../wording";

/** Unless this is ticked, closing the browser signs the player out. */
export function OwnDevice(props: { value: boolean; onChange: (stays: boolean) => void }) {
  return <Tick label={say("account.this-is-my-own")} {...props} />;
}
