// Starts the page: it is drawn again whenever the server's news or the user's settings change.

import { showLastMessage } from "./lib/games.js";
import { html, render } from "./lib/html.js";
import { reportPresence } from "./lib/presence.js";
import { connect } from "./lib/server.js";
import { App } from "./shell/app.js";

render(html`<${App} />`, document.querySelector("#app"));
connect();
reportPresence();
showLastMessage();
