// The picture of the ships at their ranges, and of what passes between them.

const HULL = "M20 0 6-4-2-6-9-14-15-14-12-5-16-3-16 3-12 5-15 14-9 14-2 6 6 4Z";
const CANOPY = "M11 0 2-2.2-3 0 2 2.2Z";
const FLAME = "M-17-2.5-30 0-17 2.5Z";
const MISSILE = "M6 0-4-3.5-2 0-4 3.5Z";
const RULER = 26;
const NARROWEST = 260;

// How far each kind of line bows out, so that those between one pair never lie on each other.
const BOWS = { fire: 0.06, salvo: 0.3, lock: 0.55, jam: 0.72, probe: 0.86, access: 1, virus: 1.15 };

function fieldPanel(section) {
  const picture = section.querySelector("svg");
  const rows = rowsOfShips();
  const crowded = rows.count > 3;
  const hidden = new Set();
  section.classList.toggle("crowded", crowded);
  section.classList.toggle("swarming", rows.count > 8);
  section.querySelector(".legend").addEventListener("change", ({ target }) => {
    hidden[target.checked ? "delete" : "add"](target.value);
    show();
  });

  return ({ frame, ship: chosen }) => {
    const { origin, columns, nearest } = standings(frame, chosen);
    const plan = fieldPlan(Math.max(NARROWEST, picture.clientWidth), rows.count, ships[origin].camp > 0);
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
  const crowded = rows > 3;
  const narrow = width < 520;
  const rowHeight = crowded ? clamp(340 / rows, 23, 46) : 106;
  const height = RULER + Math.max(narrow ? 210 : 250, rows * rowHeight);
  const longestName = Math.max(8, ...ships.map(({ name }) => name.length));
  const label = crowded ? Math.min(width * 0.24, longestName * 6.4 + 8) : clamp(width * 0.14, 52, 100);
  const near = label + (crowded ? 14 : 0);
  const span = width - near - (crowded ? label + 14 : label / 1.6);
  const step = Math.min(span / (widestBand + 1), (width - near) / (widestBand + 1.5));
  const across = (column) => near + column * step;
  return {
    width, height, crowded, narrow, mirrored, step, label,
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
    return svg("g", classes("band", taken.has(band + 1) && "taken"),
      svg("rect", { x: x - plan.step / 2 + 1, width: plan.step - 2, height: plan.height, rx: 6 }),
      svg("text", { x, y: 17 }, name.length * 6.2 < plan.step ? name : brief, svg("title", {}, name)));
  });
}

function linesOf(frame, ties) {
  const shots = frame.shots.map(([kind, source, target, told]) => ({ kind, source, target, told }));
  const salvoes = frame.salvoes.map(([source, target, arrives, count]) => (
    { kind: "salvo", source, target, count, flown: clamp(0.72 - 0.25 * (arrives - frame.turn), 0.15, 0.8) }
  ));
  return [...ties, ...shots, ...salvoes];
}

// A line bows to the left of its heading, so the two directions between a pair stay apart.
function drawLine(line, spots, plan, lit) {
  const [from, to] = [spots.get(line.source), spots.get(line.target)];
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = (2 * plan.bow * BOWS[line.kind]) / length;
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const clear = (end) => {
    const share = Math.min(0.6, (25 * plan.size) / Math.hypot(bend.x - end.x, bend.y - end.y));
    return between(end, bend, share);
  };
  const [start, end] = [clear(from), clear(to)];
  const marker = (share, shape) => {
    const [near, far] = [between(start, bend, share), between(bend, end, share)];
    const { x, y } = between(near, far, share);
    const angle = (Math.atan2(far.y - near.y, far.x - near.x) * 180) / Math.PI;
    const scale = plan.crowded ? 0.8 : 1.15;
    return svg("g", { transform: `translate(${x} ${y})` },
      svg("path", { class: "head", d: shape, transform: `rotate(${angle}) scale(${scale})` }),
      line.count > 1 && !plan.crowded && svg("text", { y: -9 }, `\u00d7${line.count}`));
  };
  const names = `${ships[line.source].name} \u2192 ${ships[line.target].name}`;
  return svg("g", classes("tie", line.kind, line.told === false && "missed", !lit && "faint"),
    svg("title", {}, `${line.name || line.kind}: ${names}`),
    svg("path", { class: "line", d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}` }),
    line.kind === "salvo" ? marker(line.flown, MISSILE) : marker(1, "M1 0-6-3.5-6 3.5Z"));
}

const between = (from, to, share) => (
  { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
);

function drawShip(ship, { x, y, facing, note }, frame, plan, suffered, chosen) {
  const { fate, gauges, movement } = frame.condition[ship];
  const { name, colour } = ships[ship];
  const size = plan.size * clamp(0.45 + Math.log10(frame.fittings[ship].tons) / 4.7, 0.7, 1.2);
  const heading = movement < 0 ? -facing : facing;
  const out = fate !== "fighting";
  const marker = svg("g",
    { ...classes("ship", colour, out && "out", ship === chosen && "chosen"), transform: `translate(${x} ${y})` },
    svg("title", {}, [name, fate, ...gauges.map(([track, , , text]) => `${track} ${text}`)].join(", ")),
    svg("g", { transform: `scale(${size})` },
      svg("circle", { class: "halo", r: 21 }),
      ["jam", "virus"].filter((kind) => suffered.has(kind)).map((kind, ring) =>
        svg("g", classes(kind), svg("circle", { class: "line", r: 21 + 3 * ring }))),
      svg("g", { transform: `scale(${heading} 1)` },
        !out && movement !== 0 && svg("path", { class: "flame", d: FLAME }),
        svg("path", { class: "hull", d: HULL }),
        svg("path", { class: "canopy", d: CANOPY }))),
    note && svg("text", { class: "note", x: facing * (22 * size + 3), y: -4, "text-anchor": facing > 0 ? "start" : "end" },
      plan.narrow ? note : `nearest enemy: ${note}`),
    drawLabel(name, out ? fate : "", gauges, facing, plan));
  marker.addEventListener("click", () => toggleShip(ship));
  return marker;
}

// A name keeps its last word or its number, which tell a ship from its sisters and its craft.
function shortened(name, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  const endings = [/ \D\S*( \d+)?$/, / \d+$/].map((pattern) => name.match(pattern)?.[0]);
  const kept = endings.find((ending) => ending?.length <= room - 3) ?? "";
  return `${letters.slice(0, room - kept.length - 1).join("").trim()}\u2026${kept}`;
}

// Beside a ship in a crowd, on the side away from its enemies; otherwise beneath it.
function drawLabel(name, fate, gauges, facing, plan) {
  const { crowded, size, narrow } = plan;
  const width = crowded ? 40 : 64;
  const room = Math.floor(crowded ? (plan.label - 6) / (narrow ? 5.6 : 6.4) : plan.label / 3.6);
  const anchor = crowded ? (facing > 0 ? "end" : "start") : "middle";
  const left = { end: -width, start: 0, middle: -width / 2 }[anchor];
  const [x, y] = crowded ? [-facing * (30 * size + 1), 1] : [0, 24 * size + 17];
  const bars = gauges.slice(0, 2).flatMap(([, now, most], row) => {
    const place = { x: left, y: crowded ? 3 + 3 * row : 7 + 6 * row, height: crowded ? 2 : 4, rx: 1 };
    const share = most ? clamp(now / most, 0, 1) : 0;
    return [svg("rect", { class: "empty", width, ...place }), svg("rect", { width: width * share, ...place })];
  });
  const below = fate && !(crowded && size < 0.65)
    ? svg("text", { class: "fate", y: crowded ? 11 : 16 }, fate) : !fate && bars;
  return svg("g", { class: "label", "text-anchor": anchor, transform: `translate(${x} ${y})` },
    svg("text", { class: "name" }, shortened(name, room)), below);
}
