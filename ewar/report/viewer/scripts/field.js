// The picture of the ships at their ranges, and of what passes between them.

/** @import { Panel, Spot } from "./types.js" */
import { berthShips } from "./berths.js";
import { clamp, fill, find, svg } from "./elements.js";
import { drawLine, linesOf } from "./lines.js";
import { drawShip, SHIP_LENGTH } from "./markers.js";
import { standings } from "./ranges.js";
import { holds, reel, ships } from "./reel.js";
import { rangeRuler } from "./ruler.js";
import { involves, show } from "./view.js";

/**
 * Two ships that would be drawn on each other are made smaller, and drawn nose to nose.
 * @param {Spot[]} spots
 */
function parted(spots) {
  return spots.map((spot) => {
    const length = SHIP_LENGTH * spot.size;
    /** @param {Spot} other */
    const touches = (other) =>
      other.facing !== spot.facing && other.x === spot.x && Math.abs(other.y - spot.y) < length / 2;
    if (!spots.some(touches)) return spot;
    return { ...spot, x: spot.x - (spot.facing * length) / 3.4, size: spot.size * 0.6 };
  });
}

/** @returns {Panel} */
export function fieldPanel() {
  const field = find("#field .theatre", HTMLElement);
  const legend = find("#field .legend", HTMLElement);
  const [ruler, picture] = [rangeRuler(), svg("svg", { "aria-hidden": "true" })];
  const { berths, files, rows } = berthShips();
  const crowd = rows > 8 ? "swarm" : rows > 3 ? "fleet" : rows > 1 ? "few" : "duel";
  fill(field, { "data-crowd": crowd }, ruler.element, picture, files);
  legend.onchange = () => show();

  /** @type {(ship: number, column: number, facing: number) => Spot} */
  function spotOf(ship, column, facing) {
    const whole = field.getBoundingClientRect();
    const band = ruler.columns[column].getBoundingClientRect();
    const lane = berths[ship].lane.getBoundingClientRect();
    return {
      x: band.x + band.width / 2 - whole.x,
      y: lane.y + lane.height / 2 - whole.y,
      facing,
      size: clamp(Math.min(band.width, 1.2 * lane.height) / SHIP_LENGTH, 0.5, 1.6),
    };
  }

  return ({ frame, ship: followed }) => {
    const { origin, places } = standings(frame, followed);
    const mirrored = ships[origin].camp > 0;
    const enemyColumns = places.flatMap(({ friend, column }) => (friend ? [] : column));
    find("#field h2", HTMLElement).textContent = `Range from ${ships[origin].name}`;
    for (const [ship, berth] of berths.entries()) {
      const place = places.find((each) => each.ship === ship);
      berth.draw(place, frame, followed);
    }
    ruler.draw(mirrored, enemyColumns);

    const crowded = places.map((it) => spotOf(it.ship, it.column, it.friend === mirrored ? -1 : 1));
    const spots = new Map(parted(crowded).map((spot, n) => [places[n].ship, spot]));
    const wanted = [...legend.querySelectorAll("input")].flatMap((it) =>
      it.checked ? it.value : [],
    );
    const ties = reel.ties.filter((tie) => holds(tie, frame) && wanted.includes(tie.kind));
    const bow = { duel: 0.4 * berths[origin].lane.clientHeight, few: 34, fleet: 22, swarm: 18 }[
      crowd
    ];
    const lines = linesOf(frame, ties).map((line) => {
      const [from, to] = [spots.get(line.source), spots.get(line.target)];
      const lit = involves(followed, line.source, line.target);
      return from && to && wanted.includes(line.kind) && drawLine(line, from, to, bow, lit);
    });
    const markers = [...spots].map(([ship, spot]) => drawShip(ship, spot, frame, ties, followed));
    fill(picture, {}, lines, markers);
  };
}
