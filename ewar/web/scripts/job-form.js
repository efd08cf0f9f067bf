/** <job-form>, from jobs.html: a form that runs a job, with its progress, a way to stop, and its answer. */

import { find } from "../../report/viewer/scripts/elements.js";
import { askedBy } from "./asked.js";
import { morph } from "./morph.js";
import { Refusal, stream, worded } from "./server.js";

/**
 * @typedef {object} Reply
 * @property {string} [html]
 * @property {string} [go]
 * @property {{name: string, text: string}} [download]
 * @property {[played: number, expected: number]} [progress]
 */

/** @param {{name: string, text: string}} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * A fault about one of a form's fields marks that field, and is told by its label.
 * @param {HTMLFormElement} form
 * @param {import("./server.js").Fault} fault
 */
function placed(form, fault) {
  const fields = [...form.querySelectorAll("input, select")];
  const field = fields.find(
    (it) => /\w+(?=\W*$)/.exec(it.getAttribute("name") ?? "")?.[0] === fault.option,
  );
  if (!field) return worded(fault);
  field.ariaInvalid = "true";
  for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(field);
  const label = field.closest(".field")?.querySelector("span")?.textContent ?? "";
  return worded({ ...fault, file: label });
}

class JobForm extends HTMLElement {
  /** @type {AbortController | undefined} */
  #running;

  /** @param {string} selector */
  #part = (selector) => find(`:scope > ${selector}`, HTMLElement, this);

  connectedCallback() {
    const form = find(":scope > form", HTMLFormElement, this);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#run(
        event.submitter?.dataset.job ?? this.dataset.job ?? "",
        askedBy(form, event.submitter),
      );
    };
    this.#part(".job-progress button").onclick = () => {
      this.#running?.abort();
      this.#stand("stopped", this.#stopped());
      find("button:not([type=button])", HTMLButtonElement, form).focus();
    };
    if (this.hasAttribute("data-at-once")) form.requestSubmit();
  }

  disconnectedCallback() {
    this.#running?.abort();
  }

  /**
   * @param {string} job
   * @param {object} asked
   */
  async #run(job, asked) {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    this.#stand("running");
    const form = find(":scope > form", HTMLFormElement, this);
    for (const field of form.elements) field.ariaInvalid = null;
    if (!this.hasAttribute("data-at-once"))
      this.#part(".job-progress").scrollIntoView({ block: "nearest" });
    this.#part(".job-answer").replaceChildren();
    find("progress", HTMLProgressElement, this.#part(".job-progress")).removeAttribute("value");
    try {
      const onUpdate = (/** @type {Reply} */ reply) => this.#show(reply);
      this.#finish(await stream(job, asked, { onUpdate, signal: running.signal }));
    } catch (error) {
      if (running.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const told = error.faults.map((fault) => placed(form, fault));
      this.#stand("failed", told.join("\n") || error.message);
      this.#part(".job-message").scrollIntoView({ block: "nearest" });
    }
  }

  #stopped() {
    const known = this.#part(".job-answer").hasChildNodes();
    return known
      ? "Stopped. This is what was known by then."
      : "Stopped before there was an answer.";
  }

  /** @param {Reply} reply */
  #show({ html, progress }) {
    if (html) morph(this.#part(".job-answer"), html);
    const bar = find("progress", HTMLProgressElement, this.#part(".job-progress"));
    if (progress) [bar.value, bar.max] = [progress[0] / progress[1], 1];
  }

  /** @param {Reply} reply */
  #finish(reply) {
    this.#stand("done");
    this.#show(reply);
    if (reply.download) download(reply.download);
    // A page that only starts a job is left out of the history, so that Back does not run it again.
    const atOnce = this.hasAttribute("data-at-once");
    if (reply.go) location[atOnce ? "replace" : "assign"](reply.go);
    else if (!atOnce && reply.html) this.#part(".job-answer").focus();
    this.dispatchEvent(new Event("answered"));
  }

  /**
   * @param {"running" | "done" | "stopped" | "failed"} state
   * @param {string} message
   */
  #stand(state, message = "") {
    this.dataset.state = state;
    this.#part(".job-message").textContent = message;
  }
}

customElements.define("job-form", JobForm);
