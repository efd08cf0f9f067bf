/** A guest's token. It is in their page's address, so each tab may be another player's. */

const KEPT = "ewar seat";
const token = new URLSearchParams(location.search).get("token");

/** @param {string} path */
export const signed = (path, own = token) =>
  own ? `${path}?token=${encodeURIComponent(own)}` : path;

/** So that whoever scans the code again can be led back to their seat. */
export const remember = () => localStorage.setItem(KEPT, token ?? "");
export const remembered = () => localStorage.getItem(KEPT) ?? "";
