// A ship in the picture, with its name and its Hull and Structure.

const HULL = "M20 0 6-4-2-6-9-14-15-14-12-5-16-3-16 3-12 5-15 14-9 14-2 6 6 4Z";
const CANOPY = "M11 0 2-2.2-3 0 2 2.2Z";
const FLAME = "M-17-2.5-30 0-17 2.5Z";

function drawShip(ship, { x, y, facing, note }, frame, plan, suffered, chosen) {
  const { fate, gauges, movement } = frame.condition[ship];
  const { name, colour } = ships[ship];
  const size = plan.size * clamp(0.45 + Math.log10(frame.fittings[ship].tons) / 4.7, 0.7, 1.2);
  const heading = movement < 0 ? -facing : facing;
  const out = fate !== "fighting";
  const marker = svg(
    "g",
    {
      ...classes("ship", colour, out && "out", ship === chosen && "chosen"),
      transform: `translate(${x} ${y})`,
    },
    svg(
      "title",
      {},
      [name, fate, ...gauges.map(([track, , , text]) => `${track} ${text}`)].join(", "),
    ),
    svg(
      "g",
      { transform: `scale(${size})` },
      svg("circle", { class: "halo", r: 21 }),
      ["jam", "virus"]
        .filter((kind) => suffered.has(kind))
        .map((kind, ring) =>
          svg("g", classes(kind), svg("circle", { class: "line", r: 21 + 3 * ring })),
        ),
      svg(
        "g",
        { transform: `scale(${heading} 1)` },
        !out && movement !== 0 && svg("path", { class: "flame", d: FLAME }),
        svg("path", { class: "hull", d: HULL }),
        svg("path", { class: "canopy", d: CANOPY }),
      ),
    ),
    note &&
      svg(
        "text",
        {
          class: "note",
          x: facing * (22 * size + 3),
          y: -4,
          "text-anchor": facing > 0 ? "start" : "end",
        },
        plan.narrow ? note : `nearest enemy: ${note}`,
      ),
    drawLabel(name, out ? fate : "", gauges, facing, plan),
  );
  marker.addEventListener("click", () => toggleShip(ship));
  return marker;
}

// A name keeps its last word or its number, which tell a ship from its sisters and its craft.
function shortened(name, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  const endings = [/ \D\S*( \d+)?$/, / \d+$/].map((pattern) => name.match(pattern)?.[0]);
  const kept = endings.find((ending) => ending?.length <= room - 3) ?? "";
  return `${letters
    .slice(0, room - kept.length - 1)
    .join("")
    .trim()}\u2026${kept}`;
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
    const place = {
      x: left,
      y: crowded ? 3 + 3 * row : 7 + 6 * row,
      height: crowded ? 2 : 4,
      rx: 1,
    };
    const share = most ? clamp(now / most, 0, 1) : 0;
    return [
      svg("rect", { class: "empty", width, ...place }),
      svg("rect", { width: width * share, ...place }),
    ];
  });
  const below =
    fate && !(crowded && size < 0.65)
      ? svg("text", { class: "fate", y: crowded ? 11 : 16 }, fate)
      : !fate && bars;
  return svg(
    "g",
    { class: "label", "text-anchor": anchor, transform: `translate(${x} ${y})` },
    svg("text", { class: "name" }, shortened(name, room)),
    below,
  );
}
