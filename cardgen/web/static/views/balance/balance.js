// @ts-check
// The Balance view: what the cards should cost, and what happened in people's games.

import { html } from "../../lib/html.js";
import { PlayedGames } from "./played-games.js";
import { Prices } from "./prices.js";

export const Balance = () => html`<div class="panels balance"><${Prices} /><${PlayedGames} /></div>`;
