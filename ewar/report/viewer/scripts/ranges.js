// Where ships stand. Ranges are kept pair by pair, so a picture measures them from one ship.

/** @import { Frame } from "./types.js" */
import { ships, widestBand } from "./reel.js";

/** @type {(frame: Frame, ship: number) => boolean} */
export const isFighting = (frame, ship) => frame.condition[ship]?.fate === "fighting";

/**
 * Each ship's enemies, with the band to each.
 * @param {Frame} frame
 */
function bandsIn(frame) {
  /** @type {Map<number, number>[]} */
  const bands = ships.map(() => new Map());
  frame.ranges.forEach((enemies, ship) => {
    for (const [enemy, band] of enemies) {
      bands[ship].set(enemy, band);
      bands[enemy].set(ship, band);
    }
  });
  return bands;
}

/** @type {(frame: Frame, bands: Map<number, number>) => number} */
function nearestEnemy(frame, bands) {
  const live = [...bands].filter(([enemy]) => isFighting(frame, enemy)).map(([, band]) => band);
  return Math.min(...(live.length ? live : bands.values()), widestBand);
}

/**
 * The origin is in column 0, and an enemy in the column after its band's number. A friend stands
 * as many columns forward as it is bands nearer to the enemy.
 * @param {Frame} frame
 * @param {number} followed
 */
export function standings(frame, followed) {
  const bands = bandsIn(frame);
  const present = [...ships.keys()].filter((ship) => frame.condition[ship]);
  const nearest = bands.map((own) => nearestEnemy(frame, own));
  /** @param {number} ship */
  const rank = (ship) =>
    (ships[ship].camp ? 0 : 100) + (isFighting(frame, ship) ? 10 : 0) + nearest[ship];
  const origin = present.includes(followed)
    ? followed
    : present.reduce((best, ship) => (rank(ship) > rank(best) ? ship : best), present[0]);
  const places = present.map((ship) => {
    const friend = ships[ship].camp === ships[origin].camp;
    const forward = isFighting(frame, ship) ? Math.max(0, nearest[origin] - nearest[ship]) : 0;
    const column = friend ? forward : 1 + (bands[origin].get(ship) ?? nearest[ship]);
    return { ship, friend, column, nearest: nearest[ship] };
  });
  return { origin, places };
}

/** @typedef {ReturnType<typeof standings>["places"][number]} Place */
