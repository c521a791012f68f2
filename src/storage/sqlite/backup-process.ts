// A server runs this as a process of its own, since a backup holds its thread until it is done.
import { messageOf } from "../../errors";
import { backUp } from "./backup";

const [source = "", target = ""] = process.argv.slice(2);
try {
  backUp(source, target);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
