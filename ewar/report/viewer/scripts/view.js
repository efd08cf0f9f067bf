// What the reader is looking at. Each panel is a function that draws it.

/** @import { Panel, View } from "./types.js" */
import { frames, NOBODY } from "./reel.js";

/** @type {View} */
export const view = { frame: frames[0], ship: NOBODY };

/** @type {Panel[]} */
export const panels = [];

/** @param {Partial<View>} changes */
export function show(changes = {}) {
  Object.assign(view, changes);
  const focused = document.activeElement;
  for (const draw of panels) draw(view);
  // A control that a panel has taken out and put back would otherwise lose the keyboard.
  if (focused instanceof HTMLElement && document.activeElement !== focused)
    focused.focus({ preventScroll: true });
}

/** @param {number} ship */
export const toggleShip = (ship) => show({ ship: ship === view.ship ? NOBODY : ship });

/** @type {(followed: number, ...parties: number[]) => boolean} */
export const involves = (followed, ...parties) => followed === NOBODY || parties.includes(followed);
