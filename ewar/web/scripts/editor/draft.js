/** The draft: a file's text, its history, and the version in the folder that it started from. */

import { keep } from "../kept.js";
import { call, Refusal } from "../server.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{path: Path, value?: unknown, new_key?: string}} Edit */
/** @typedef {{at: Path, tab: string, find: string}} View */
/** @typedef {{text: string, version: string}} Stored */
/**
 * @typedef {object} Revised What the server makes of a draft.
 * @property {string} file
 * @property {string} text
 * @property {string} kind
 * @property {string} title
 * @property {boolean} ok
 * @property {string} digest
 * @property {View} view
 * @property {Record<string, string>} html
 */
/**
 * @typedef {object} Change
 * @property {Edit[]} [edits]
 * @property {string} [text]
 * @property {Partial<View>} [view]
 * @property {unknown} [by] Changes in a row by the same thing are undone together.
 */

const MOST_UNDONE = 200;

/** Sends "change" whenever there is something new to show, and "held" even with no server. */
export class Draft extends EventTarget {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Map<unknown, () => Edit>} What has been typed in each field, and is not in the text. */
  #typed = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {unknown} */
  #lastBy;

  /**
   * @param {Revised} revised
   * @param {Stored} stored
   */
  constructor(revised, stored) {
    super();
    this.revised = revised;
    this.stored = stored;
    this.file = revised.file;
    this.text = revised.text;
  }

  /** Whether something has been typed that the text does not have yet. */
  get behind() {
    return this.#typed.size > 0;
  }

  /** The fields that it was typed in. */
  get unsent() {
    return [...this.#typed.keys()];
  }

  get unsaved() {
    return this.text !== this.stored.text || this.behind;
  }

  /**
   * Does some work after all that was asked for before it, whether or not that failed.
   * The promise is not the queue's own, so a failure that nobody awaits is still reported.
   * @template Result
   * @param {() => Promise<Result>} work
   */
  async inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {() => Change} describe Called when its turn comes, with the form as it then is. */
  change(describe) {
    return this.inTurn(() => this.changeNow(describe()));
  }

  /**
   * Notes a field's new value, which goes with the next change that reaches the server.
   * @param {unknown} field
   * @param {() => Edit} edit
   */
  note(field, edit) {
    this.#typed.set(field, edit);
    this.#hold(this.text);
  }

  /** @param {Change} change */
  async changeNow({ edits = [], text, view, by }) {
    if (text !== undefined) this.write(text, by);
    const [sent, typed] = [this.text, [...this.#typed]];
    edits = [...typed.map(([, edit]) => edit()), ...edits];
    const asked = { file: this.file, text: sent, edits, view: { ...this.revised.view, ...view } };
    try {
      this.revised = await call("/api/drafts/revise", asked);
    } catch (error) {
      if (error instanceof Refusal && error.status) {
        this.#forget(typed);
        if (edits.length) await this.changeNow({}); // The fields go back to what the text says.
      }
      throw error;
    }
    if (this.text === sent) this.write(this.revised.text, by);
    this.#forget(typed);
    this.announce();
  }

  /** @param {[unknown, () => Edit][]} sent */
  #forget(sent) {
    for (const [field, edit] of sent)
      if (this.#typed.get(field) === edit) this.#typed.delete(field);
    this.#hold(this.text);
  }

  /**
   * Takes new text at once, so that it is kept even if the server has stopped.
   * @param {string} text
   * @param {unknown} [by]
   */
  write(text, by) {
    if (text === this.text) return;
    if (!by || by !== this.#lastBy) this.past = [...this.past.slice(-MOST_UNDONE), this.text];
    this.future = [];
    this.#lastBy = by;
    this.#hold(text);
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    return this.change(() => {
      const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
      const text = from.pop();
      this.#lastBy = undefined;
      if (text === undefined) return {};
      to.push(this.text);
      this.#hold(text);
      return {};
    });
  }

  /** @param {Stored} stored What the folder is now known to hold. */
  rebase(stored) {
    this.stored = stored;
    this.#hold(this.text);
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} text */
  #hold(text) {
    this.text = text;
    const edits = [...this.#typed.values()].map((edit) => edit());
    keep(this.file, this.unsaved ? { text, edits, version: this.stored.version } : null);
    this.dispatchEvent(new Event("held"));
  }
}
