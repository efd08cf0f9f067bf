// A card for each ship, or for the hacker.

function gauge([name, now, most, text]) {
  const share = most ? clamp(now / most, 0, 1) : 0;
  return html("div", classes("gauge", now > most && "danger"),
    html("span", {}, name), html("b", {}, text),
    html("span", classes("meter"), html("i", { style: `width: ${percent(share)}` })));
}

const gauges = (all) => all.length > 0 && html("div", classes("gauges"), all.map(gauge));

const chipRows = (rows) =>
  rows.length > 0 && html("dl", {}, rows.flatMap(([label, tone, items]) => [
    html("dt", {}, label),
    html("dd", {}, items.map((item) => html("span", classes("chip", tone), item))),
  ]));

function cardPanel(ship) {
  const { name, side, colour } = ships[ship];
  const card = html("section", classes("card", "ship-card", colour));
  // In a fleet, what does not change is folded away.
  const fitted = html("details", ships.length <= 6 ? { open: "" } : {});
  let shown = {};
  find("#cards").append(card);

  return ({ frame, ship: chosen }) => {
    const [condition, fittings] = [frame.condition[ship], frame.fittings[ship]];
    card.hidden = !condition || !fittings;
    card.classList.toggle("chosen", ship === chosen);
    if (card.hidden || (condition === shown.condition && fittings === shown.fittings)) return;
    shown = { condition, fittings };
    const { fate, lines = [] } = condition;
    const { rig, rows } = fittings;
    const title = html("button", { title: "Follow this one" }, name);
    title.addEventListener("click", () => toggleShip(ship));
    fitted.replaceChildren();
    filled(fitted, {}, [
      html("summary", {}, "Computer"), chipRows([...rows, ...(rig?.rows ?? [])]), rig && gauges(rig.gauges),
    ]);
    card.replaceChildren();
    filled(card, {}, [
      html("h2", {}, title, fate && fate !== "fighting" && html("span", classes("chip", "danger"), fate)),
      html("p", classes("soft", "small"), [side, fittings.about].filter(Boolean).join(" \u00b7 ")),
      ...lines.map((line) => html("p", {}, line)),
      gauges(condition.gauges),
      chipRows(condition.rows),
      (rig || rows.length > 0) && fitted,
    ]);
  };
}
