// A card for each ship, or for the hacker.

// In a fleet the computers are folded away, and a ship that is followed moves up to the picture.
const isFleet = ships.length > 6;

function gauge([name, now, most, text]) {
  const share = most ? clamp(now / most, 0, 1) : 0;
  return html(
    "div",
    classes("gauge", now > most && "danger"),
    html("span", {}, name),
    html("b", {}, text),
    html("span", classes("meter"), html("i", { style: `width: ${percent(share)}` })),
  );
}

const gauges = (all) => all.length > 0 && html("div", classes("gauges"), all.map(gauge));

const chipRows = (rows) =>
  rows.length > 0 &&
  html(
    "dl",
    {},
    rows.flatMap(([label, tone, items]) => [
      html("dt", {}, label),
      html(
        "dd",
        {},
        items.map((item) => html("span", classes("chip", tone), item)),
      ),
    ]),
  );

function cardPanel(ship) {
  const { name, side, colour } = ships[ship];
  const card = html("section", classes("card", "ship-card", colour));
  const fitted = html("details", isFleet ? {} : { open: "" });
  let shown = {};
  card.style.order = ship;

  return ({ frame, ship: chosen }) => {
    const [condition, fittings] = [frame.condition[ship], frame.fittings[ship]];
    const home = find(isFleet && ship === chosen ? "#followed" : "#cards");
    if (card.parentElement !== home) home.append(card);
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
      html("summary", {}, "Computer"),
      chipRows([...rows, ...(rig?.rows ?? [])]),
      rig && gauges(rig.gauges),
    ]);
    card.replaceChildren();
    filled(card, {}, [
      html(
        "h2",
        {},
        title,
        fate && fate !== "fighting" && html("span", classes("chip", "danger"), fate),
      ),
      html("p", classes("soft", "small"), [side, fittings.about].filter(Boolean).join(" \u00b7 ")),
      ...lines.map((line) => html("p", {}, line)),
      gauges(condition.gauges),
      chipRows(condition.rows),
      (rig || rows.length > 0) && fitted,
    ]);
  };
}
