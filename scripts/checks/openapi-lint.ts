import { run } from "../lib/programs";
import { runScript } from "../lib/script";

// Only this variable keeps Redocly from asking the network for a newer version of itself.
runScript(() => run(["redocly lint"], { shell: true }, { REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" }));
