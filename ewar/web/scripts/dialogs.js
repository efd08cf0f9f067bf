/** Dialogs, and the small forms that make a file. */

import { askedBy } from "./asked.js";
import { byId, data, on } from "./dom.js";
import { call, Refusal } from "./server.js";

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Does a form's work, once at a time. If it is refused, the form says why.
 * @param {HTMLElement} form
 * @param {() => Promise<unknown>} work
 */
export async function submitting(form, work) {
  if (form.ariaBusy) return;
  const outcome = form.querySelector(".outcome");
  outcome?.replaceChildren();
  form.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(outcome && error instanceof Refusal)) throw error;
    const words = { className: "notice danger", textContent: error.message };
    outcome.append(Object.assign(document.createElement("p"), words));
  } finally {
    form.ariaBusy = null;
  }
}

/**
 * Puts the server's account of what it did in the place of a form's fields.
 * @param {HTMLElement} form
 * @param {string} html
 */
export function conclude(form, html) {
  const outcome = /** @type {HTMLElement} */ (form.querySelector(".outcome"));
  outcome.innerHTML = html;
  form.classList.add("concluded");
  /** @type {HTMLElement | null} */ (outcome.querySelector("[data-onward]"))?.focus();
}

/**
 * @param {string} file
 * @param {string} [page]
 */
export function open(file, page = "/edit") {
  const address = new URL(page, location.href);
  address.searchParams.set("file", file);
  location.assign(address);
}

/**
 * @param {HTMLElement} maker
 * @param {object} values
 */
function make(maker, values) {
  return submitting(maker, async () => {
    const made = await call(maker.dataset.makes ?? "", values);
    if (made.html) conclude(maker, made.html);
    else open(made.file, maker.dataset.then);
  });
}

on("click", "[data-opens]", (button) => {
  const opened = dialog(button.dataset.opens ?? "");
  for (const form of opened.querySelectorAll("form")) {
    if (!form.classList.contains("concluded")) continue;
    form.classList.remove("concluded");
    form.querySelector(".outcome")?.replaceChildren();
    form.reset();
  }
  opened.showModal();
});
on("click", "[data-repeats]", (button) => {
  const pattern = button.closest(".field")?.querySelector("template");
  pattern?.before(pattern.content.cloneNode(true));
  /** @type {HTMLElement | null | undefined} */ (pattern?.previousElementSibling)?.focus();
});
on("click", "button[data-makes]", (button) => make(button, data(button, "asked") ?? {}));
on("submit", "form[data-makes]", (form, event) => {
  event.preventDefault();
  return make(form, askedBy(/** @type {HTMLFormElement} */ (form), null));
});
// A job stops with the dialog that it runs in. The event does not bubble, so it is captured.
document.addEventListener(
  "close",
  ({ target }) => {
    const stop = /** @type {Element} */ (target).querySelector(
      "[data-state=running] > .job-progress button",
    );
    /** @type {HTMLElement | null} */ (stop)?.click();
  },
  true,
);
