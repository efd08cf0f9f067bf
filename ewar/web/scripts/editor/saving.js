/** Saving a draft, and never over a change that its GM has not seen. */

import { dialog, open } from "../dialogs.js";
import { byId, on } from "../dom.js";
import { keep, kept, outlivesTab } from "../kept.js";
import { notify } from "../notices.js";
import { call, Refusal } from "../server.js";
import { flush } from "./form.js";

/** @import { Draft, Stored } from "./draft.js" */

const CONFLICT = 409;

/** @type {Stored} What the folder held when the differences were shown. */
let theirs;

/**
 * Gives whether the folder now holds the draft.
 * @param {Draft} draft
 */
export function save(draft) {
  flush();
  return draft.inTurn(async () => {
    if (draft.behind) await draft.changeNow({});
    const { file, text, stored } = draft;
    try {
      if (draft.unsaved || !stored.version) {
        const saved = await call("/api/files/save", { file, text, version: stored.version });
        draft.rebase({ text: saved.text, version: saved.version });
        if (saved.renamed_in.length)
          notify(`The new name is in ${saved.renamed_in.join(", ")} too.`);
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.status === CONFLICT)) throw error;
      await showDifferences(draft);
      return false;
    }
    byId("changed").hidden = true;
    draft.announce();
    return true;
  });
}

/** @param {Draft} draft */
async function showDifferences({ file, text }) {
  const { html, ...stored } = await call("/api/drafts/compare", { file, text });
  theirs = stored;
  byId("changed").hidden = false;
  byId("differences").innerHTML = html;
  dialog("conflict").showModal();
}

/**
 * Takes up a change made elsewhere or, if there are edits here too, says that there is one.
 * @param {Draft} draft
 */
async function lookAtFolder(draft) {
  /** @type {Stored} */
  const stored = await call("/api/files/read", { file: draft.file });
  const changed = stored.version !== draft.stored.version;
  const clashes = changed && (!stored.version || (draft.unsaved && stored.text !== draft.text));
  byId("changed").hidden = !clashes;
  if (clashes) return;
  if (changed) {
    draft.rebase(stored);
    notify("This file was changed elsewhere, and is shown as it now is.");
  }
  // A ship that it names may have changed, even if it has not.
  await draft.changeNow(changed ? { text: stored.text } : {});
}

/** @param {Draft} draft */
async function takeUpKept(draft) {
  const { stored } = draft;
  const earlier = kept(draft.file);
  if (!earlier) return;
  const clashes = earlier.version !== stored.version && earlier.text !== stored.text;
  if (clashes) draft.stored = { ...stored, version: earlier.version };
  byId("changed").hidden = !clashes;
  keep(draft.file, earlier);
  draft.write(earlier.text);
  for (const edit of earlier.edits) draft.note(edit, () => edit);
  await draft.changeNow({});
  const act = async () => discard(draft, await call("/api/files/read", { file: draft.file }));
  if (draft.unsaved) notify("Your unsaved edits were kept.", { label: "Drop them", act });
}

/**
 * Undo brings the edits back.
 * @param {Draft} draft
 * @param {Stored} stored
 */
function discard(draft, stored) {
  byId("changed").hidden = true;
  return draft.change(() => {
    draft.rebase(stored);
    return { text: stored.text };
  });
}

/** @param {Draft} draft */
function saveCopy(draft) {
  flush();
  const file = draft.file.replace(/\.[^/]*$/, "-copy$&");
  return draft.inTurn(() => call("/api/files/save-beside", { file, text: draft.text }));
}

/** @param {Draft} draft */
export function connectSaving(draft) {
  on("click", "#save", () => save(draft));
  on("click", "a[data-saves]", async (link, event) => {
    event.preventDefault();
    const address = link.getAttribute("href") ?? "";
    if (await save(draft)) location.assign(address);
  });
  on("click", "#duplicate", async () => open((await saveCopy(draft)).file));
  on("click", "#see-changes", () => showDifferences(draft));
  on("click", "#keep-both", async () => {
    const { file } = await saveCopy(draft);
    await discard(draft, theirs);
    open(file);
  });
  on("click", "#keep-mine", () => {
    dialog("conflict").close();
    draft.rebase(theirs);
    return save(draft);
  });
  on("click", "#keep-theirs", () => {
    dialog("conflict").close();
    return discard(draft, theirs);
  });
  const look = () => draft.inTurn(() => lookAtFolder(draft));
  addEventListener("focus", look);
  addEventListener("pageshow", (event) => event.persisted && look());
  addEventListener("beforeunload", (event) => {
    if (draft.unsaved && !outlivesTab(draft.file, draft.text)) event.preventDefault();
  });
  draft.inTurn(() => takeUpKept(draft));
}
