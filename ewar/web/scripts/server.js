/** Calls and jobs on the server. Either throws a Refusal, whose message is fit to show. */

/** @typedef {{message: string, file: string, line: number, option: string}} Fault */

const STOPPED = "ewar has stopped, so that could not be done.";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer.
   * @param {Fault[]} faults
   */
  constructor(status, faults) {
    super(faults.map(worded).join("\n") || STOPPED);
    this.status = status;
    this.faults = faults;
  }
}

/** @param {Fault} fault */
export function worded({ message, file, line }) {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1);
}

/**
 * @param {string} path
 * @param {object} asked
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(path, asked, signal) {
  return (await post(path, asked, signal)).json();
}

/**
 * Runs a job, and gives its result. Aborting the signal stops the job, and throws an AbortError.
 * @param {string} path
 * @param {object} asked
 * @param {{onUpdate?: (known: any) => void, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function stream(path, asked, { onUpdate, signal } = {}) {
  const { body } = await post(path, asked, signal);
  const reader = /** @type {ReadableStream} */ (body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => lost(signal));
    if (done) lost(signal);
    const events = (unread + value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      signal?.throwIfAborted();
      const [, kind, json] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
      const data = JSON.parse(json);
      if (kind === "done") return data;
      if (kind === "failed") throw new Refusal(422, data.faults);
      onUpdate?.(data);
    }
  }
}

/**
 * @param {string} path
 * @param {object} asked
 * @param {AbortSignal} [signal]
 */
async function post(path, asked, signal) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(asked), signal };
  const response = await fetch(path, request).catch(() => lost(signal));
  // A token is refused once the server that gave it has stopped, and another has its port.
  if (response.status === 401) lost(signal);
  showStopped(false);
  if (!response.ok) throw new Refusal(response.status, (await response.json()).faults);
  return response;
}

/**
 * @param {AbortSignal} [signal]
 * @returns {never}
 */
function lost(signal) {
  signal?.throwIfAborted();
  showStopped(true);
  throw new Refusal(0, []);
}

/** @param {boolean} stopped */
function showStopped(stopped) {
  document.getElementById("offline")?.toggleAttribute("hidden", !stopped);
}
