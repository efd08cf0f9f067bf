/** The editor. Whatever stands beside it hears `ewar:draft` on the document after each change. */

import { byId, data, on } from "../dom.js";
import { morph } from "../morph.js";
import { Draft } from "./draft.js";
import { connectForm, flush, TYPED_IN } from "./form.js";
import { goTo } from "./places.js";
import { connectSaving, save } from "./saving.js";
import { connectText, goToLine } from "./text.js";

const state = JSON.parse(byId("state").textContent);
const draft = new Draft(state.draft, state.stored);
let told = "";

function showStanding() {
  byId("standing").textContent = draft.unsaved ? "Not saved" : "Saved";
  byId("save").classList.toggle("primary", draft.unsaved);
}

function show() {
  const { file, text, ok, title, digest, html } = draft.revised;
  // An answer to an earlier change must not put back a control that has been moved on since.
  const ahead = draft.unsent.filter(
    (it) => it instanceof HTMLSelectElement || it instanceof HTMLInputElement,
  );
  const held = ahead.map((it) => ({ value: it.value, checked: "checked" in it && it.checked }));
  for (const [region, holds] of Object.entries(html)) morph(byId(`draft-${region}`), holds);
  for (const [place, it] of ahead.entries()) {
    if (!it.matches(TYPED_IN)) Object.assign(it, held[place]);
  }
  draft.revised.html = {};
  document.title = `${draft.unsaved ? "• " : ""}${title} · ewar`;
  showStanding();
  byId("undo").ariaDisabled = String(!draft.past.length);
  byId("redo").ariaDisabled = String(!draft.future.length);
  const detail = { file, text, ok };
  if (told !== digest + text) document.dispatchEvent(new CustomEvent("ewar:draft", { detail }));
  told = digest + text;
}

/** @param {string} address */
function openView(address) {
  const query = new URL(address, location.href).searchParams;
  const view = { at: JSON.parse(query.get("at") ?? "[]"), tab: query.get("tab") ?? "" };
  flush();
  return draft.change(() => ({ view }));
}

on("click", "a[data-view]", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const [address, place, line] = [
    link.getAttribute("href") ?? "",
    data(link, "goto"),
    data(link, "line"),
  ];
  const before = String(draft.revised.view.at);
  const inText = line && draft.revised.view.tab === "text";
  if (!inText) await openView(address);
  const moved = before !== String(draft.revised.view.at);
  if (!inText) history[moved ? "pushState" : "replaceState"](null, "", address);
  if (line && draft.revised.view.tab === "text") goToLine(line);
  else if (place) goTo(place);
  else if (moved) document.querySelector("h1")?.focus();
});
addEventListener("popstate", () => location.hash || openView(location.href));

/** @param {"undo" | "redo"} way */
function step(way) {
  flush();
  return draft.step(way);
}

on("click", "#undo", () => step("undo"));
on("click", "#redo", () => step("redo"));
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  const typing = document.activeElement?.matches(TYPED_IN);
  const key = event.key.toLowerCase();
  if (key === "s") save(draft);
  else if (key === "z" && !typing) step(event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
});

draft.addEventListener("change", show);
draft.addEventListener("held", showStanding);
connectForm(draft);
connectText(draft);
connectSaving(draft);
// The panel beside the editor is a module too, and must be listening first.
addEventListener("DOMContentLoaded", () => draft.inTurn(async () => draft.announce()));
