// The bands of range, as columns behind the ships.

import { classes, fitForm, html } from "./elements.js";
import { reel, widestBand } from "./reel.js";

/**
 * A band's name in each form, of which the styles show one.
 * @param {string} name
 */
function bandColumn(name) {
  const words = name.split(" ");
  const initials = words.map((word) => word[0].toUpperCase()).join("");
  const forms = { full: name, brief: words[1] ? initials : name.slice(0, 3), least: initials };
  const labels = Object.entries(forms).map(([form, text]) => html("span", classes(form), text));
  return html("div", { class: "band", title: name }, labels);
}

/** Column 0, from which ranges are measured, has no name. */
export function rangeRuler() {
  const columns = [html("div"), ...reel.bands.slice(0, widestBand + 1).map(bandColumn)];
  const element = html("div", classes("bands"), columns);
  const fits = () => columns.every((column) => column.scrollWidth <= column.clientWidth);

  /**
   * @param {boolean} mirrored Whether ranges run from the right.
   * @param {number[]} taken The columns that have an enemy.
   */
  function draw(mirrored, taken) {
    element.classList.toggle("mirrored", mirrored);
    for (const [column, band] of columns.entries()) {
      band.classList.toggle("taken", taken.includes(column));
    }
    fitForm(element, ["full", "brief", "least"], fits);
  }
  return { element, columns, draw };
}
