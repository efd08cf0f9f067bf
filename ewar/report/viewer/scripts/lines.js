// The lines between ships: their ties, their shots and their salvoes.

const MISSILE = "M6 0-4-3.5-2 0-4 3.5Z";

// How far each kind of line bows out, so that those between one pair never lie on each other.
const BOWS = { fire: 0.06, salvo: 0.3, lock: 0.55, jam: 0.72, probe: 0.86, access: 1, virus: 1.15 };

function linesOf(frame, ties) {
  const shots = frame.shots.map(([kind, source, target, told]) => ({ kind, source, target, told }));
  const salvoes = frame.salvoes.map(([source, target, arrives, count]) => ({
    kind: "salvo",
    source,
    target,
    count,
    flown: clamp(0.72 - 0.25 * (arrives - frame.turn), 0.15, 0.8),
  }));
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
    return svg(
      "g",
      { transform: `translate(${x} ${y})` },
      svg("path", { class: "head", d: shape, transform: `rotate(${angle}) scale(${scale})` }),
      line.count > 1 && !plan.crowded && svg("text", { y: -9 }, `\u00d7${line.count}`),
    );
  };
  const names = `${ships[line.source].name} \u2192 ${ships[line.target].name}`;
  return svg(
    "g",
    classes("tie", line.kind, line.told === false && "missed", !lit && "faint"),
    svg("title", {}, `${line.name || line.kind}: ${names}`),
    svg("path", {
      class: "line",
      d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
    }),
    line.kind === "salvo" ? marker(line.flown, MISSILE) : marker(1, "M1 0-6-3.5-6 3.5Z"),
  );
}

const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
