/** An invitation's page, which gets the newcomer a link of their own. */

import { byId } from "../dom.js";
import { insisting } from "./feed.js";
import { remembered, signed } from "./link.js";

/** @param {string} before A token that this browser holds. If it has a seat, that is offered. */
async function join(before) {
  const { token, held } = await insisting("/api/seat/join", { held: before });
  const href = signed("/seat", token);
  if (!held) return location.replace(href);
  Object.assign(byId("as-before"), { href, textContent: `Carry on as ${held}` });
  byId("again").hidden = false;
}

byId("anew").addEventListener("click", () => join(""), { once: true });
join(remembered());
