/** An invitation's page, which gets the newcomer a link of their own. */

import { byId } from "../dom.js";
import { insisting } from "./feed.js";
import { remembered, signed } from "./link.js";

const before = remembered();
const { token, held } = await insisting("/api/seat/join", { held: before });
if (held) {
  Object.assign(byId("as-before"), {
    href: signed("/seat", before),
    textContent: `Carry on as ${held}`,
  });
  Object.assign(byId("anew"), { href: signed("/seat", token) });
  byId("again").hidden = false;
} else location.replace(signed("/seat", token));
