// A card for each ship, or for the hacker.

/** @import { ChipRow, Condition, Fittings, Panel } from "./types.js" */
import { classes, fill, find, html } from "./elements.js";
import { gaugeRow } from "./gauges.js";
import { ships } from "./reel.js";
import { toggleShip } from "./view.js";

/** @param {ChipRow} row */
function chipRow([label, tone, items]) {
  const chips = items.map((item) => html("span", classes("chip", tone), item));
  return [html("dt", {}, label), html("dd", {}, chips)];
}

/** @param {ChipRow[]} rows */
const chipRows = (rows) => rows.length > 0 && html("dl", {}, rows.flatMap(chipRow));

/**
 * @param {number} ship
 * @returns {Panel}
 */
export function cardPanel(ship) {
  const { name, side, colour } = ships[ship];
  // In a fleet the computers are folded away, and a ship that is followed moves up to the picture.
  const isFleet = ships.length > 6;
  const card = html("section", { class: `card ship-card ${colour}`, style: `order: ${ship}` });
  const computer = html("details", isFleet ? {} : { open: "" });
  const summary = html("summary", {}, "Computer");
  const title = html("button", { type: "button", title: "Follow this one" }, name);
  title.addEventListener("click", () => toggleShip(ship));

  /** @type {(condition: Condition, fittings: Fittings) => void} */
  function draw({ fate, lines = [], gauges, rows }, { about, rig, rows: software }) {
    const fitted = chipRows([...software, ...(rig?.rows ?? [])]);
    const out = fate !== "" && fate !== "fighting";
    fill(computer, {}, summary, fitted, rig && gaugeRow(rig.gauges));
    fill(
      card,
      {},
      html("h2", {}, title, out && html("span", classes("chip", "danger"), fate)),
      html("p", classes("soft", "small"), [side, about].filter(Boolean).join(" · ")),
      lines.map((line) => html("p", {}, line)),
      gaugeRow(gauges),
      chipRows(rows),
      fitted && computer,
    );
  }

  /** @type {{ condition?: Condition, fittings?: Fittings }} */
  let shown = {};
  return ({ frame, ship: followed }) => {
    const [condition, fittings] = [frame.condition[ship], frame.fittings[ship]];
    const home = find(isFleet && ship === followed ? "#followed" : "#cards", HTMLElement);
    if (card.parentElement !== home) home.append(card);
    card.hidden = !condition || !fittings;
    card.classList.toggle("chosen", ship === followed);
    if (card.hidden || (condition === shown.condition && fittings === shown.fittings)) return;
    shown = { condition, fittings };
    draw(condition, fittings);
  };
}
