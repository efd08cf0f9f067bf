// The replay's data, and the names of its moments.

/** @import { Changes, Frame, Reel, Ship, Tie } from "./types.js" */
import { clamp, find, grouped } from "./elements.js";

/** @type {Reel} */
export let reel;
/** @type {Ship[]} */
export let ships;
/** @type {Frame[]} */
export let frames;
/** @type {Map<number, Frame[]>} */
export let framesByTurn;
export let turns = 0;
/** The picture has room for the same bands throughout, and always for those out to Long. */
export let widestBand = 0;
export const NOBODY = -1;

/**
 * A frame is stored as its changes. The whole shares with the frame before what has not changed.
 * @template T
 * @param {T[] | undefined} before
 * @param {Changes<T>} changes
 */
function changed(before = [], changes = []) {
  const whole = changes.length ? before.slice() : before;
  for (const [place, value] of changes) whole[place] = value;
  return whole;
}

/**
 * A replay's page has one reel. A game at the table has a new one after each input.
 * @param {Reel} data
 */
export function load(data) {
  [reel, ships, frames] = [data, data.ships, []];
  turns = reel.frames[reel.frames.length - 1].turn;
  for (const [number, stored] of reel.frames.entries()) {
    const before = frames.at(-1);
    frames.push({
      ...stored,
      number,
      at: 0,
      fittings: changed(before?.fittings, stored.fittings),
      condition: changed(before?.condition, stored.condition),
      ranges: changed(before?.ranges, stored.ranges),
      progress: changed(before?.progress, stored.progress),
    });
  }
  framesByTurn = grouped(frames.slice(1), (frame) => frame.turn);
  for (const [turn, phases] of framesByTurn) {
    for (const [place, frame] of phases.entries()) {
      frame.at = (turn - 1 + (place + 0.5) / phases.length) / turns;
    }
  }
  widestBand = [...new Set(frames.flatMap((frame) => frame.ranges))]
    .flat()
    .reduce((widest, [, band]) => Math.max(widest, band), 4);
}

load(JSON.parse(find("#reel", HTMLScriptElement).text));

/** @param {number} number */
export const frameNumbered = (number) => frames[clamp(number, 0, frames.length - 1)];

/** @param {number} turn */
export const startOf = (turn) =>
  framesByTurn.get(turn)?.[0] ?? frameNumbered(turn < 1 ? 0 : frames.length);

/** @param {number} share of the way through the replay */
export const frameAt = (share) =>
  frames.reduce((best, each) =>
    Math.abs(each.at - share) < Math.abs(best.at - share) ? each : best,
  );

/** @param {Frame} frame */
export const momentOf = ({ turn, phase }) => [`Turn ${turn}`, phase].filter(Boolean).join(" · ");

/** @param {Frame} frame */
export const linkTo = ({ turn, phase }) =>
  `#turn-${turn} ${phase}`.trim().toLowerCase().replaceAll(" ", "-");

/**
 * A link to a phase that did not happen leads to the start of its turn.
 * @param {string} link
 */
export function frameOf(link) {
  const turn = link.match(/^#turn-(\d+)/)?.[1];
  if (!turn) return undefined;
  return frames.find((frame) => linkTo(frame) === link) ?? startOf(Number(turn));
}

/**
 * Whether a tie holds as a frame ends.
 * @type {(tie: Tie, frame: Frame) => boolean}
 */
export const holds = ({ spans }, { number }) =>
  spans.some(([began, ended]) => began <= number && number < ended);
