// Dragging and zooming a card's picture in its frame. While it moves, the page draws it itself, so it never lags.

import { Face } from "../controls/face.js";
import { attempt } from "../lib/actions.js";
import { classes, html, useRef, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";

const [LEAST_ZOOM, MOST_ZOOM] = [1, 5];
const LEAST_SHOWN = 0.8;
const between = (number, least, most) => Math.min(Math.max(number, least), most);

function savedIn({ zoom = "", focus = "" }, usual) {
  const shares = [...String(focus).matchAll(/([\d.]+)%/g)].map(([, number]) => number / 100);
  return { zoom: parseFloat(zoom) / (String(zoom).includes("%") ? 100 : 1) || 1, focus: shares.length === 2 ? shares : usual };
}

// The picture's width and height, as shares of its frame's. This and `start` follow layout/layers/picture.py.
function extents({ box, fit, picture }, zoom) {
  const ratio = picture.width / picture.height / (box.width / box.height);
  const covers = fit === "cover" || (fit === "auto" && Math.min(ratio, 1 / ratio) >= LEAST_SHOWN);
  const width = (covers ? Math.max : Math.min)(1, ratio) * zoom;
  return [width, width / ratio];
}

const start = (extent, focus) => (extent <= 1 ? (1 - extent) * focus : between(0.5 - focus * extent, 1 - extent, 0));

function slid(extent, focus, by) {
  if (Math.abs(extent - 1) < 0.001) return focus;
  const to = start(extent, focus) + by;
  return extent < 1 ? between(to / (1 - extent), 0, 1) : (0.5 - between(to, 1 - extent, 0)) / extent;
}

// Gives the `frame` to lay over the card and the `slider` to put under it, if the card has a picture to frame.
export function useFraming(card, shown) {
  const { answer } = useQuery(shown && !card.readOnly && /\.\w+$/.test(card.values.art) && "framing", { key: card.key });
  const [held, setHeld] = useState(null);
  const drag = useRef(null);
  const sent = useRef({});
  if (answer?.key !== card.key || answer.art !== card.values.art || !card.front) return {};
  const isShown = held?.key === card.key && !(held.revision <= app.deck.revision);
  const { zoom, focus } = isShown ? held : savedIn(card.values, answer.focus);
  const sizes = extents(answer, zoom);
  const hold = (changes) => setHeld({ key: card.key, zoom, focus, ...changes });

  async function save(changes = {}) {
    const now = { key: card.key, zoom, focus, ...changes };
    const values = { zoom: String(Number(now.zoom.toFixed(2))), focus: now.focus.map((share) => `${Number((100 * share).toFixed(1))}%`).join(", ") };
    const was = app.saving && sent.current.key === card.key ? sent.current.values : { zoom: card.values.zoom, focus: card.values.focus };
    sent.current = { key: card.key, values };
    setHeld(now);
    const result = await attempt("frame-picture", { key: card.key, values, was });
    setHeld((latest) => (latest === now ? result && { ...now, revision: result.revision } : latest));
  }

  const moved = (from, by) => ({ focus: from.map((share, axis) => slid(sizes[axis], share, by[axis])) });
  const handlers = {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { x: event.clientX, y: event.clientY, focus };
    },
    onPointerMove({ clientX, clientY, currentTarget: { clientWidth, clientHeight } }) {
      if (!drag.current) return;
      drag.current.to = moved(drag.current.focus, [(clientX - drag.current.x) / clientWidth, (clientY - drag.current.y) / clientHeight]);
      hold(drag.current.to);
    },
    onLostPointerCapture() {
      if (drag.current?.to && String(drag.current.to.focus) !== String(drag.current.focus)) save(drag.current.to);
      else if (drag.current?.to) setHeld(null);
      drag.current = null;
    },
    onKeyDown(event) {
      const by = { ArrowLeft: [-0.04, 0], ArrowRight: [0.04, 0], ArrowUp: [0, -0.04], ArrowDown: [0, 0.04] }[event.key];
      const step = { "+": 0.1, "=": 0.1, "-": -0.1 }[event.key];
      if ((!by && !step) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      save(by ? moved(focus, by) : { zoom: between(zoom + step, LEAST_ZOOM, MOST_ZOOM) });
    },
  };

  const { box } = answer;
  const margin = app.settings.lines ? app.deck.bleed : 0;
  const [wide, high] = [card.front.width + 2 * margin, card.front.height + 2 * margin];
  const place = (...shares) => Object.fromEntries(["left", "top", "width", "height"].map((name, at) => [name, `${100 * shares[at]}%`]));
  const whole = () => html`
    <div class="whole" style=${place(start(sizes[0], focus[0]), start(sizes[1], focus[1]), ...sizes)}>
      <${Face} entry=${answer.picture} page pixels=${600} lowInk=${false} />
    </div>`;
  return {
    frame: html`
      <div class=${classes("art-frame", { moving: isShown })} tabindex="0" role="application" aria-label="The picture's frame: arrows move it, plus and minus zoom"
        style=${place((box.x + margin) / wide, (box.y + margin) / high, box.width / wide, box.height / high)} ...${handlers}>
        <div class="outside">${whole()}</div>
        <div class="inside">${whole()}</div>
      </div>`,
    slider: html`
      <label class="switch faint">
        Drag the picture, or zoom
        <input type="range" aria-label="Zoom the picture" min=${LEAST_ZOOM} max=${MOST_ZOOM} step="0.05" value=${zoom}
          onInput=${({ target }) => hold({ zoom: target.valueAsNumber })} onChange=${({ target }) => save({ zoom: target.valueAsNumber })} />
      </label>`,
  };
}
