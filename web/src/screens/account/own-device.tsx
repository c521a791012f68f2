import { Tick } from "../../parts/fields";

/** Unless this is ticked, closing the browser signs the player out. */
export function OwnDevice(props: { value: boolean; onChange: (stays: boolean) => void }) {
  return <Tick label="This is my own device: keep me signed in" {...props} />;
}
