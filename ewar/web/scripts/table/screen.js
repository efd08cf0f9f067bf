/** A screen at the table: it follows its feed, and puts each panel that comes in its place. */

import { byId } from "../dom.js";
import { morph } from "../morph.js";
import { follow } from "./feed.js";
import { remember } from "./link.js";
import { guardingTaps, resend } from "./taps.js";

const table = byId("table");
const title = document.title;
let file = "";

/** @type {Set<Element>} The parts of the picture that are on the screen. */
const inView = new Set();
let undrawn = "";

// On a phone the picture is mostly out of sight, and to draw it would hold up the orders.
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    inView[isIntersecting ? "add" : "delete"](target);
  if (undrawn) draw(undrawn);
});
for (const id of ["field", "networks", "cards"]) watcher.observe(byId(id));

/** @param {string} reel */
async function draw(reel) {
  const held = /** @type {HTMLScriptElement} */ (byId("reel"));
  undrawn = held.text && !inView.size ? reel : "";
  if (undrawn) return;
  held.text = reel;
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
