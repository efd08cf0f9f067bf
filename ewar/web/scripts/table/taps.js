/** Taps: each is sent until it arrives, and none lands on a button that its maker has not seen. */

import { askedBy } from "../asked.js";
import { submitting } from "../dialogs.js";
import { byId, data, on } from "../dom.js";
import { notify } from "../notices.js";
import { call } from "../server.js";
import { insisting } from "./feed.js";
import { signed } from "./link.js";

/** Longer than a double tap, and shorter than reading a question. */
const SETTLING_MS = 400;
const GUARDED = "[data-question] button, button[data-tap]";
const UNSENT = `ewar unsent ${signed("")}`;

/** @typedef {{question: string, answer?: string, always?: boolean, alike?: boolean, withdraw?: boolean}} Order */
/** @type {Map<string, Order>} */
const unsent = new Map(JSON.parse(sessionStorage.getItem(UNSENT) ?? "[]"));
/** @type {WeakMap<Element, number>} */
const settles = new WeakMap();

/** What each button in view does, and where it is. */
function bearings() {
  const buttons = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(GUARDED)]);
  return new Map(
    buttons
      .filter((it) => !it.closest("details:not([open]), dialog:not([open])"))
      .map((it) => {
        const place = Math.round(it.getBoundingClientRect().top / 8);
        return [it, [it.form?.id, it.value, it.dataset.tap, it.dataset.asked, place].join()];
      }),
  );
}

function mark() {
  for (const button of document.querySelectorAll(GUARDED)) {
    const form = /** @type {HTMLElement | null} */ (button.closest("[data-question]"));
    const sent = unsent.get(form?.dataset.question ?? "");
    const deaf = sent || (settles.get(button) ?? 0) > performance.now();
    if (deaf) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
    button.classList.toggle("sending", sent?.answer === /** @type {any} */ (button).value);
  }
}

/**
 * Makes a change to the page. A button that is new, has moved or now means something else
 * takes no tap for a moment.
 * @param {() => void} change
 */
export function guardingTaps(change) {
  const before = bearings();
  change();
  for (const [button, bearing] of bearings()) {
    if (bearing !== before.get(button)) settles.set(button, performance.now() + SETTLING_MS);
  }
  mark();
  setTimeout(mark, SETTLING_MS + 10);
}

/** @param {Order} order */
async function send(order) {
  const keep = () => {
    sessionStorage.setItem(UNSENT, JSON.stringify([...unsent]));
    mark();
  };
  const again = unsent.has(order.question);
  unsent.set(order.question, order);
  keep();
  try {
    const { taken } = await insisting(byId("table").dataset.orders ?? "", order);
    if (!taken && !again) notify("That question had already been answered, or has changed.");
  } finally {
    unsent.delete(order.question);
    sessionStorage.setItem(UNSENT, JSON.stringify([...unsent]));
    setTimeout(mark, SETTLING_MS);
  }
}

/** Sends what a reload interrupted. */
export function resend() {
  for (const order of unsent.values()) send(order);
}

/** @param {Element} button */
const isDeaf = (button) => button.hasAttribute("aria-disabled");

on("submit", "form[data-question]", (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  const { typed = "", always = false, alike = false } = askedBy(form, null);
  // Enter in the field presses the form's first button, so what is typed outranks its value.
  const answer = typed || button.value;
  if (isDeaf(button) || ("typed" in button.dataset && !typed)) return;
  const question = form.dataset.question ?? "";
  return send({ question, answer, always, alike, withdraw: button.name === "withdraw" });
});

on("click", "[data-tap]", async (button) => {
  if (isDeaf(button)) return;
  settles.set(button, performance.now() + SETTLING_MS);
  guardingTaps(() => {});
  await call(signed(button.dataset.tap ?? ""), data(button, "asked"));
  if (!button.closest("#invite")) button.closest("dialog")?.close();
});

on("change", "[data-sets]", async (element) => {
  const { name, value, dataset } = /** @type {HTMLInputElement} */ (element);
  await insisting(dataset.sets ?? "", { [name]: JSON.parse(value) });
});

on("submit", "form[data-calls]", (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  return submitting(form, async () => {
    await call(form.dataset.calls ?? "", askedBy(form, null));
    if ("stays" in form.dataset || !form.closest("dialog")) return;
    form.closest("dialog")?.close();
    form.reset();
  });
});

on("click", "[data-copies]", async (button) => {
  await navigator.clipboard.writeText(button.dataset.copies ?? "");
  notify("The link is copied.");
});
