/** The viewer's picture, networks and cards, for a game whose reel is replaced as it is played. */

import { cardPanel } from "../../../report/viewer/scripts/cards.js";
import { fieldPanel } from "../../../report/viewer/scripts/field.js";
import { networkPanel } from "../../../report/viewer/scripts/networks.js";
import { frames, load, NOBODY, reel, ships } from "../../../report/viewer/scripts/reel.js";
import { panels, show } from "../../../report/viewer/scripts/view.js";
import { byId } from "../dom.js";

let staged = "";

export function redraw() {
  load(JSON.parse(/** @type {HTMLScriptElement} */ (byId("reel")).text));
  const [focused, cast] = [document.activeElement, JSON.stringify([ships, reel.networks])];
  if (cast === staged) show({ frame: frames[0] });
  else stage();
  staged = cast;
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** A ship has come, or more of a network has been found. */
function stage() {
  for (const id of ["networks", "cards", "followed"]) byId(id).replaceChildren();
  byId("field").hidden = !reel.bands.length;
  panels.length = 0;
  panels.push(...reel.networks.map(networkPanel), ...[...ships.keys()].map(cardPanel));
  if (reel.bands.length) panels.push(fieldPanel());
  show({ frame: frames[0], ship: NOBODY });
}

new ResizeObserver(() => requestAnimationFrame(() => show())).observe(
  byId("networks").parentElement ?? document.body,
);
