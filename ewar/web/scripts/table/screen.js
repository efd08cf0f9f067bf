/** A screen at the table: it follows its feed, and puts each panel that comes in its place. */

import { byId } from "../dom.js";
import { morph } from "../morph.js";
import { follow } from "./feed.js";
import { remember } from "./link.js";
import { guardingTaps, resend } from "./taps.js";

const table = byId("table");
const title = document.title;
let file = "";

/** @param {string} reel */
async function draw(reel) {
  /** @type {HTMLScriptElement} */ (byId("reel")).text = reel;
  // The viewer reads the reel as it is imported.
  (await import("./picture.js")).redraw();
}

/** @param {Record<string, string>} panels */
function update({ mode, reel, file: now = file, ...panels }) {
  if (mode === "cleared" || (file && now !== file)) return location.assign("/table");
  file = now;
  const focused = document.activeElement;
  guardingTaps(() => {
    if (mode) enter(mode);
    for (const [id, html] of Object.entries(panels)) morph(byId(id), html);
  });
  if (!focused?.isConnected) byId("questions").focus({ preventScroll: true });
  if (reel) draw(reel);
  if ("status" in panels) announce(table.querySelector(".state.own") !== null);
}

/** @param {string} mode */
function enter(mode) {
  if (mode !== table.dataset.mode) scrollTo(0, 0);
  table.dataset.mode = mode;
  if (mode === "station") remember();
  // A TV's laptop is never touched. Browsers grant this only on this machine or over HTTPS.
  if (mode === "screen") navigator.wakeLock?.request().catch(() => {});
}

/** @param {boolean} due Whether the table is waiting for this seat. */
function announce(due) {
  if (due && document.title === title && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(80);
  }
  document.title = due ? `Your move · ${title}` : title;
}

resend();
follow(table.dataset.feed ?? "", update).catch((refusal) => {
  const heading = Object.assign(document.createElement("h1"), {
    textContent: "You have left the table",
  });
  const why = Object.assign(document.createElement("p"), { textContent: refusal.message });
  byId("lobby").replaceChildren(heading, why);
  enter("lobby");
});
