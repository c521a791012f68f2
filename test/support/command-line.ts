import { PARLOR, spawnServer } from "../../scripts/lib/parlor";
import { freePort, launch } from "../../scripts/lib/programs";
// It ends what these start, once the test file is done.
import "./database";

export { freePort, launch, PARLOR, spawnServer };

/** Runs the command line to its end, and gives `{code, stdout, stderr}`. */
export const runParlor = (words, env?) => launch([...PARLOR, ...words], env).ended;
