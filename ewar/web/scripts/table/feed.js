/** Staying in touch with the server, through a sleeping phone, bad Wi-Fi or a restart. */

import { byId } from "../dom.js";
import { call, Refusal, stream } from "../server.js";
import { signed } from "./link.js";

const RETRY_MS = 700;
const CALL_MS = 15_000;
/** The server sends something every eight seconds. */
const SILENCE_MS = 20_000;
/** The server has understood, and would say the same again. */
const FINAL = [410, 413, 422];

/**
 * Waits before another try, unless the error says that none would help.
 * @param {unknown} error
 */
async function regroup(error) {
  if (error instanceof Refusal && FINAL.includes(error.status)) throw error;
  byId("offline").hidden = false;
  await new Promise((done) => setTimeout(done, RETRY_MS));
}

/**
 * Makes a call until it is answered. It must be one that does no harm if it arrives twice.
 * @param {string} path
 * @param {object} asked
 */
export async function insisting(path, asked) {
  for (;;) {
    try {
      return await call(signed(path), asked, AbortSignal.timeout(CALL_MS));
    } catch (error) {
      await regroup(error);
    }
  }
}

/**
 * Follows a feed until it is refused. Each new connection starts with every panel.
 * @param {string} path
 * @param {(panels: Record<string, string>) => void} onUpdate
 */
export async function follow(path, onUpdate) {
  let line = new AbortController();
  let silence = 0;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(() => line.abort(), SILENCE_MS);
  };
  // A connection that has slept through a change of network may look alive, and not be.
  addEventListener("online", () => line.abort("woken"));
  document.addEventListener("visibilitychange", () => document.hidden || line.abort("woken"));
  for (;;) {
    line = new AbortController();
    heard();
    try {
      await stream(
        signed(path),
        {},
        {
          signal: line.signal,
          onUpdate(panels) {
            heard();
            onUpdate(panels);
          },
        },
      );
    } catch (error) {
      if (error instanceof TypeError) reportError(error);
      if (error !== "woken") await regroup(error);
    }
  }
}
