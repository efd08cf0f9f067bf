/** Turning what is done to the form's controls into edits. Their data attributes give the paths. */

import { conclude, submitting } from "../dialogs.js";
import { byId, data, on } from "../dom.js";
import { call } from "../server.js";
import { goTo } from "./places.js";

/** @import { Draft, Edit } from "./draft.js" */

export const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio])";
const PAUSE = 120;
/** Half a list's entry or half a skill is a fault, so these wait longer for the typing to end. */
const LONG_PAUSE = 900;
const UNTIL_FINISHED = 2 ** 30;

/** @type {(() => void) | undefined} */
let pending;
let timer = 0;

/** Sends whatever has been typed and is still waiting. */
export function flush() {
  clearTimeout(timer);
  const send = pending;
  pending = undefined;
  send?.();
}

/**
 * @param {() => void} send
 * @param {number} [pause]
 */
export function afterTyping(send, pause = PAUSE) {
  clearTimeout(timer);
  pending = send;
  timer = setTimeout(flush, pause);
}

/**
 * Paths follow a name in an encounter, so it waits to be whole: half of it may be another ship's.
 * @param {HTMLInputElement} input
 */
function pauseAfter(input) {
  const path = data(input, "path");
  if (path[0] === "sides" && path.at(-1) === "name") return UNTIL_FINISHED;
  return "patient" in input.dataset ? LONG_PAUSE : PAUSE;
}

/** @param {HTMLElement} element */
function control(element) {
  return /** @type {HTMLInputElement} */ (element);
}

/** @param {Draft} draft */
export function connectForm(draft) {
  /** @param {() => Edit[]} edits Paths are read late, as an earlier edit may rename a side. */
  const edit = (edits) => draft.change(() => ({ edits: edits() }));

  /**
   * @param {HTMLInputElement} input
   * @param {boolean} finished
   */
  function set(input, finished) {
    const value = input.type === "checkbox" ? input.checked : input.value.trim() || null;
    // An entry that is emptied is taken out, but not while another is being typed in its place.
    const isEntry = typeof data(input, "path").at(-1) === "number" || "needed" in input.dataset;
    if (input.validity.badInput || (value === null && isEntry && !finished)) return;
    draft.note(input, () => ({ path: data(input, "path"), value }));
    const by = input.matches(TYPED_IN) && input;
    afterTyping(() => draft.change(() => ({ by })), pauseAfter(input));
    if (finished) flush();
  }

  on("input", "[data-path]", (input) => set(control(input), false));
  on("change", "[data-path]", (input) => set(control(input), true));
  on("change", "[data-rename]", (input) => {
    const { value } = control(input);
    edit(() => [{ path: data(input, "rename"), new_key: value }]);
  });
  on("change", "input[data-append], input[data-row]", (input) => {
    const typed = control(input).value.trim();
    control(input).value = "";
    if (!typed) return;
    edit(() => {
      const row = data(input, "row");
      if (row) return [{ path: [...row.path, typed], value: row.value }];
      return [{ path: data(input, "append"), value: typed }];
    });
  });
  on("click", "button[data-append]", (button) => {
    const menus = (button.dataset.from ?? "").split(" ").map((id) => control(byId(id)));
    const value = menus.map((menu) => menu.value).join("");
    if (menus[0].value) edit(() => [{ path: data(button, "append"), value }]);
    else menus[0].focus();
  });
  on("click", "button[data-varies]", async (button) => {
    const menu = /** @type {HTMLSelectElement} */ (byId(button.dataset.from ?? ""));
    const { value: key, dataset } = menu.selectedOptions[0];
    if (!key) return menu.focus();
    let path = /** @type {import("./draft.js").Path} */ ([]);
    await edit(() => {
      path = [...data(button, "varies"), key];
      return [{ path, value: dataset.first }];
    });
    goTo(path);
  });
  on("click", "[data-retypes]", async (button) => {
    flush();
    await draft.change(() => {
      const retyped = button.isConnected ? data(button, "retypes") : {};
      return {
        text: draft.text
          .split("\n")
          .map((line, n) => retyped[n + 1] ?? line)
          .join("\n"),
      };
    });
    byId("draft-findings").focus();
  });
  on("keydown", "[data-one-line]", (area, event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    set(control(area), true);
  });
  on("click", "[data-edits]", async (button, event) => {
    // The second half of a double click would remove whatever had moved up into its place.
    if (event.detail > 1 && button.matches(".remove")) return;
    let place = null;
    await edit(() => {
      place = data(button, "goto");
      return data(button, "edits");
    });
    goTo(place ?? data(button, "edits")[0].path);
    // A fix may take its own button away, and leave nothing on this tab to go to.
    if (document.activeElement === document.body) byId("draft-findings").focus();
  });
  on("input", "#find", (box) => {
    afterTyping(() => draft.change(() => ({ view: { find: control(box).value } })));
  });

  on("submit", "#sheets-form", (form, event) => {
    if (/** @type {SubmitEvent} */ (event).submitter?.hasAttribute("formmethod")) return;
    event.preventDefault();
    const pasted = control(byId("sheets-text")).value;
    const seat = async () => {
      const crew = data(byId("paste-sheets"), "crew");
      const asked = { file: draft.file, text: draft.text, pasted, crew };
      const { text, html } = await call("/api/drafts/seat", asked);
      await draft.changeNow({ text });
      conclude(form, html);
    };
    submitting(form, () => draft.inTurn(seat));
  });
}
