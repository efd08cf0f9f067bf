// The picture of the ships at their ranges, and of what passes between them.

const RULER = 26;
const NARROWEST = 260;
const ROOMY_ROWS = 3;

function fieldPanel(section) {
  const picture = section.querySelector("svg");
  const rows = rowsOfShips();
  const hidden = new Set();
  section.classList.toggle("crowded", rows.count > ROOMY_ROWS);
  section.classList.toggle("swarming", rows.count > 8);
  section.querySelector(".legend").addEventListener("change", ({ target }) => {
    hidden[target.checked ? "delete" : "add"](target.value);
    show();
  });

  return ({ frame, ship: chosen }) => {
    const { origin, columns, nearest } = standings(frame, chosen);
    const plan = fieldPlan(
      Math.max(NARROWEST, picture.clientWidth),
      rows.count,
      ships[origin].camp > 0,
    );
    const [spots, taken] = [new Map(), new Set()];
    for (const [ship, column] of columns) {
      const friend = ships[ship].camp === ships[origin].camp;
      const facing = friend === plan.mirrored ? -1 : 1;
      const note = friend && column > 0 && reel.bands[nearest[ship]];
      if (!friend) taken.add(column);
      spots.set(ship, { x: plan.x(column), y: plan.y(rows.shares[ship]), facing, note });
    }
    const ties = reel.ties.filter((tie) => holds(tie, frame));
    const lines = linesOf(frame, ties)
      .filter((line) => !hidden.has(line.kind) && spots.has(line.source) && spots.has(line.target))
      .map((line) => drawLine(line, spots, plan, involves(chosen, line.source, line.target)));
    const markers = [...spots].map(([ship, spot]) => {
      const suffered = ties.filter((tie) => tie.target === ship && !hidden.has(tie.kind));
      return drawShip(ship, spot, frame, plan, new Set(suffered.map((tie) => tie.kind)), chosen);
    });
    const title = `Range from ${ships[origin].name}`;
    section.querySelector("h2").textContent = title;
    filled(picture, { height: plan.height, "aria-label": title }, []);
    picture.replaceChildren(...drawBands(plan, taken), ...lines, ...markers);
  };
}

function fieldPlan(width, rows, mirrored) {
  const crowded = rows > ROOMY_ROWS;
  const narrow = width < 520;
  const rowHeight = crowded ? clamp(340 / rows, 23, 46) : 106;
  const height = RULER + Math.max(narrow ? 210 : 250, rows * rowHeight);
  const longestName = Math.max(8, ...ships.map(({ name }) => name.length));
  const label = crowded
    ? Math.min(width * 0.24, longestName * 6.4 + 8)
    : clamp(width * 0.14, 52, 100);
  const near = label + (crowded ? 14 : 0);
  const span = width - near - (crowded ? label + 14 : label / 1.6);
  const step = Math.min(span / (widestBand + 1), (width - near) / (widestBand + 1.5));
  const across = (column) => near + column * step;
  return {
    width,
    height,
    crowded,
    narrow,
    mirrored,
    step,
    label,
    size: crowded ? clamp(rowHeight / 46, 0.5, 0.85) : narrow || rows > 1 ? 1.15 : 1.6,
    bow: crowded ? 22 : rows > 1 ? 44 : narrow ? 78 : 104,
    x: (column) => (mirrored ? width - across(column) : across(column)),
    y: (share) => RULER + share * (height - RULER) - (crowded || rows === 1 ? 0 : 14),
  };
}

function drawBands(plan, taken) {
  return reel.bands.slice(0, widestBand + 1).map((name, band) => {
    const x = plan.x(band + 1);
    const words = name.split(" ");
    const initials = words.map((word) => word[0].toUpperCase()).join("");
    const brief = words.length > 1 ? initials : name.slice(0, plan.step < 30 ? 1 : 3);
    return svg(
      "g",
      classes("band", taken.has(band + 1) && "taken"),
      svg("rect", { x: x - plan.step / 2 + 1, width: plan.step - 2, height: plan.height, rx: 6 }),
      svg(
        "text",
        { x, y: 17 },
        name.length * 6.2 < plan.step ? name : brief,
        svg("title", {}, name),
      ),
    );
  });
}
