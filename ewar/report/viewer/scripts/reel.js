// The replay's data, and what the reader is looking at.

const reel = JSON.parse(find("#reel").textContent);
const { frames, ships } = reel;
const turns = frames.at(-1).turn;

// A frame is stored as its changes. Here each gets the whole, sharing what has not changed.
frames.forEach((frame, number) => {
  for (const part of ["fittings", "condition", "ranges", "progress"]) {
    const whole = number ? frames[number - 1][part] : [];
    const changes = frame[part];
    frame[part] = changes.length ? whole.slice() : whole;
    for (const [place, value] of changes) frame[part][place] = value;
  }
  frame.number = number;
});

const framesByTurn = new Map();
for (const frame of frames.slice(1)) {
  if (!framesByTurn.has(frame.turn)) framesByTurn.set(frame.turn, []);
  framesByTurn.get(frame.turn).push(frame);
}

// `at` is how far through the replay a frame's middle is, with every turn of one length.
frames[0].at = 0;
for (const [turn, phases] of framesByTurn) {
  phases.forEach((frame, place) => (frame.at = (turn - 1 + (place + 0.5) / phases.length) / turns));
}

const frameAt = (share) =>
  frames.reduce((best, each) =>
    Math.abs(each.at - share) < Math.abs(best.at - share) ? each : best,
  );

const slug = (phase) => phase.toLowerCase().replaceAll(" ", "-");
const linkTo = (frame) => `#turn-${frame.turn}${frame.phase ? `-${slug(frame.phase)}` : ""}`;

function frameOf(link) {
  const phases = framesByTurn.get(Number(link.match(/^#turn-(\d+)$/)?.[1]));
  return phases?.[0] ?? frames.find((frame) => linkTo(frame) === link);
}

const NOBODY = -1;
const view = { frame: frames[0], ship: NOBODY };
const panels = [];

function show(changes = {}) {
  Object.assign(view, changes);
  for (const draw of panels) draw(view);
}

const toggleShip = (ship) => show({ ship: ship === view.ship ? NOBODY : ship });

const involves = (ship, ...parties) => ship === NOBODY || parties.includes(ship);

// A tie that came and went within one frame is shown in it.
const holds = (tie, { number }) =>
  tie.spans.some(([first, last]) => first === number || (first < number && number < last));
