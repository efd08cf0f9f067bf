// Where ships stand. Ranges are kept pair by pair, so a picture measures them from one ship.

const isFighting = (frame, ship) => frame.condition[ship]?.fate === "fighting";

// The picture has room for the same bands throughout, and always for those out to Long.
const widestBand = [...new Set(frames.flatMap((frame) => frame.ranges))]
  .flat()
  .reduce((widest, [, band]) => Math.max(widest, band), 4);

// Each ship's enemies, with the band to each.
function bandsIn(frame) {
  const bands = ships.map(() => new Map());
  frame.ranges.forEach((enemies, ship) => {
    for (const [enemy, band] of enemies) {
      bands[ship].set(enemy, band);
      bands[enemy].set(ship, band);
    }
  });
  return bands;
}

function nearestEnemy(frame, bands) {
  const live = [...bands].filter(([enemy]) => isFighting(frame, enemy)).map(([, band]) => band);
  return Math.min(...(live.length ? live : bands.values()), widestBand);
}

// The origin is in column 0, and an enemy in the column after its band's number. A friend stands
// as many columns forward as it is bands nearer to the enemy.
function standings(frame, chosen) {
  const bands = bandsIn(frame);
  const present = [...ships.keys()].filter((ship) => frame.condition[ship]);
  const nearest = bands.map((own) => nearestEnemy(frame, own));
  const rank = (ship) => 100 * !ships[ship].camp + 10 * isFighting(frame, ship) + nearest[ship];
  const origin = present.includes(chosen)
    ? chosen
    : present.reduce((best, ship) => (rank(ship) > rank(best) ? ship : best), present[0]);
  const columns = new Map();
  for (const ship of present) {
    const friend = ships[ship].camp === ships[origin].camp;
    const forward = isFighting(frame, ship) ? Math.max(0, nearest[origin] - nearest[ship]) : 0;
    columns.set(ship, friend ? forward : 1 + (bands[origin].get(ship) ?? nearest[ship]));
  }
  return { origin, columns, nearest };
}

// Each ship keeps one row throughout, as a share of the picture's height. Two camps face each
// other across the same rows; with more, no two ships share one.
function rowsOfShips() {
  const crossed = ships.some((ship) => ship.camp > 1);
  const files = new Map();
  const byCamp = [...ships.keys()].sort((one, other) => ships[one].camp - ships[other].camp);
  for (const ship of byCamp) {
    const file = crossed ? 0 : ships[ship].camp;
    files.set(file, [...(files.get(file) ?? []), ship]);
  }
  const shares = [];
  for (const file of files.values()) {
    file.forEach((ship, row) => (shares[ship] = (row + 0.5) / file.length));
  }
  return { shares, count: Math.max(...[...files.values()].map((file) => file.length)) };
}
