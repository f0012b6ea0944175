// The views, in the order of their keys. One that `edits` is left out of the preview.

import { app } from "../lib/store.js";
import { Balance } from "../views/balance/balance.js";
import { Cards } from "../views/cards.js";
import { Checks } from "../views/checks.js";
import { Design } from "../views/design/design.js";
import { Game } from "../views/game.js";
import { Play } from "../views/play/play.js";
import { Rules } from "../views/rules.js";
import { Sheets } from "../views/sheets.js";
import { Table } from "../views/table/table.js";

export const VIEWS = [
  { name: "cards", label: "Cards", component: Cards },
  { name: "table", label: "Table", component: Table, edits: true },
  { name: "design", label: "Design", component: Design, edits: true },
  { name: "sheets", label: "Sheets", component: Sheets },
  { name: "rules", label: "Rules", component: Rules },
  { name: "checks", label: "Checks", component: Checks },
  { name: "play", label: "Play", component: Play, edits: true },
  { name: "game", label: "Game", component: Game, edits: true },
  { name: "balance", label: "Balance", component: Balance, edits: true },
];

export const views = () => VIEWS.filter((view) => app.deck.editing || !view.edits);

export const chosenView = () => views().find((view) => view.name === app.settings.view) ?? VIEWS[0];
