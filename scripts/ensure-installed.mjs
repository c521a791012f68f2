// Lets a script work on a fresh clone, and after a pull that changed the lockfile.
import { installMissing } from "./lib/installed.mjs";

installMissing();
