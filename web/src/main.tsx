import "@fontsource-variable/fraunces/soft.css";
import "./styles/room.css";
import "./styles/controls.css";
import "./styles/paper.css";
import "./styles/lobby.css";
import "./styles/table.css";
import "./styles/sharing.css";
import "./styles/classroom.css";
import "./styles/big-screen.css";
import "./styles/party.css";
import { render } from "preact";
import { App } from "./app";
import { endUnaskedStay } from "./browser/session";
import { loadCatalogue, locale } from "./wording";

endUnaskedStay();
document.documentElement.lang = locale;
void loadCatalogue().then(() => render(<App />, document.body));
