// @ts-check
// A page's fronts, each beside its back. They are cut from the pages' pictures here, so they follow a drag at once.

import { pictureAddress } from "../../../controls/face.js";
import { html } from "../../../lib/html.js";
import { boxesOf } from "./grids.js";
import { pageAddress } from "./stage.js";

/** @import { BackView, PageListView as List, PageView as Page } from "../../../lib/messages.js" */
/** @import { Box } from "./grids.js" */

const MOST_PAIRS = 30; // each is drawn again at every step of a drag

/** @param {{ page: Page, box: Box, turn: number, label: string }} props */
function Cutout({ page, box, turn, label }) {
  const [width, height] = turn % 180 ? [box.height, box.width] : [box.width, box.height];
  const upright = `rotate(${turn}) translate(${-box.x - box.width / 2} ${-box.y - box.height / 2})`;
  return html`
    <svg role="img" aria-label=${label} viewBox="${-width / 2} ${-height / 2} ${width} ${height}" style=${{ aspectRatio: width / height }}>
      <image href=${pageAddress(page)} width=${page.width} height=${page.height} preserveAspectRatio="none" transform=${upright} />
    </svg>`;
}

/** @param {{ list: List, back: BackView | null }} props */
function Back({ list, back }) {
  if (back?.picture) return html`<img src=${pictureAddress(back.picture, 100, {})} alt="Its back" />`;
  const page = back && list.pages[back.page - 1];
  const box = back && page && boxesOf(page)[back.cell - 1];
  if (!box) return html`<span class="no-back">No back</span>`;
  return html`<${Cutout} page=${page} box=${box} turn=${back.turn} label="Its back: page ${back.page}, cell ${back.cell}" />`;
}

/**
 * A page of backs shows the fronts that it backs.
 * @param {{ list: List, page: Page }} props
 */
export function Pairs({ list, page }) {
  const fronts = list.pages.flatMap((each) =>
    boxesOf(each).map((box, at) => ({ ...each.cells[at], on: each, box, number: at + 1 })),
  );
  const shown = fronts.filter(({ use, on, back }) => use === "front" && (on === page || back?.page === page.number));
  return html`
    <ul class="page-pairs" tabindex="0" aria-label="Fronts and their backs">
      ${shown.slice(0, MOST_PAIRS).map(({ on, box, turn, back, number }) => html`
        <li key="${on.number}:${number}">
          <div>
            <${Cutout} page=${on} box=${box} turn=${turn} label="The front: page ${on.number}, cell ${number}" />
            ${(back || list.backs !== "none") && html`<${Back} list=${list} back=${back} />`}
          </div>
          <small>${on === page ? number : `Page ${on.number}, ${number}`}</small>
        </li>`)}
      ${shown.length > MOST_PAIRS && html`<li class="faint">And ${shown.length - MOST_PAIRS} more.</li>`}
      ${!shown.length && html`<li class="faint">No card comes from this page.</li>`}
    </ul>`;
}
