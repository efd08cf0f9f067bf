// A network: terminals, computers and their programs, and the intruder's way through them.

// Everything that can be reached from some starts, each with its depth and the part before it.
function explore(starts, channels) {
  const neighbours = new Map();
  for (const { from, to } of channels) {
    for (const [near, far] of [
      [from, to],
      [to, from],
    ]) {
      if (!neighbours.has(near)) neighbours.set(near, []);
      neighbours.get(near).push(far);
    }
  }
  const reached = new Map(starts.map((part) => [part, { depth: 0 }]));
  for (const [part, { depth }] of reached) {
    for (const next of neighbours.get(part) ?? []) {
      if (!reached.has(next)) reached.set(next, { depth: depth + 1, before: part });
    }
  }
  return reached;
}

function ranked(items, rankOf) {
  const ranks = new Map();
  for (const item of items) {
    if (!ranks.has(rankOf(item))) ranks.set(rankOf(item), []);
    ranks.get(rankOf(item)).push(item);
  }
  return [...ranks].sort(([one], [other]) => one - other).map(([, rank]) => rank);
}

// The browser lays the parts out, in ranks by their depth. `boxes` gets each one's element.
function networkBoard(network, boxes) {
  const reached = explore(network.terminals, network.channels);
  const depth = (program) => reached.get(program.name)?.depth ?? reached.size;
  const box = (name, kind, ...children) => {
    boxes.set(name, html("div", classes(kind), ...children, html("div", classes("marks"))));
    return boxes.get(name);
  };
  const program = ({ name, label, type, level, guard, data = [] }) =>
    box(
      name,
      guard ? "part guard" : "part",
      html("b", {}, label),
      html("small", {}, [type ?? "unknown", level].filter(Boolean).join("\u00a0")),
      data.map((item) => html("small", classes("data"), item)),
    );
  const computer = ({ name, programs, countermeasures }) =>
    html(
      "div",
      classes("computer"),
      box(name, "nameplate", html("b", {}, name)),
      html(
        "div",
        classes("ranks"),
        ranked(programs, depth).map((rank) => html("div", classes("rank"), rank.map(program))),
      ),
      countermeasures.map((each) => box(each, "measure", each.replace(` on ${name}`, ""))),
    );
  const terminal = (name) =>
    box(name, "part terminal", html("b", {}, name), html("small", {}, "terminal"));
  const tiers = ranked(network.computers, ({ programs }) =>
    Math.min(reached.size, ...programs.map(depth)),
  );
  return html(
    "div",
    classes("board", "ranks"),
    html("div", classes("rank"), network.terminals.map(terminal)),
    tiers.map((tier) => html("div", classes("rank"), tier.map(computer))),
  );
}

function networkPanel(network, place) {
  const boxes = new Map();
  const board = networkBoard(network, boxes);
  const dataIn = new Map(
    network.computers.flatMap(({ programs }) =>
      programs.map(({ name, data = [] }) => [name, data]),
    ),
  );
  const holders = new Map([...dataIn].flatMap(([name, data]) => data.map((item) => [item, name])));
  const wires = svg("svg", classes("wires"));
  const title = network.owner ? `${network.owner}: network` : "The network";
  const empty = html("span", classes("soft", "small"), " No intruder is inside.");
  const section = html(
    "section",
    classes("card", "network"),
    html("h2", {}, title, empty),
    html("div", classes("scroll"), filled(board, {}, [wires])),
  );
  find("#networks").append(section);

  // A branch may change a network, which then has a panel for each of its forms.
  const next = reel.networks.slice(place + 1).find(({ owner }) => owner === network.owner);

  return ({ frame }) => {
    section.hidden = frame.turn < network.since || frame.turn >= (next?.since ?? Infinity);
    if (section.hidden) return;
    const { terminals, seen, marks, laid, tries } = frame.progress[place];
    empty.hidden = terminals.length > 0 || !network.owner;
    const [marked, tried, known] = [new Map(marks), new Map(tries), new Set(seen)];
    const channels = [...network.channels, ...laid.map(([from, to]) => ({ from, to }))].filter(
      ({ from, to }) => boxes.has(from) && boxes.has(to),
    );
    const gained = marks.filter(([, words]) => words.some(([, tone]) => tone === "gain"));
    const ends = [...gained.map(([part]) => holders.get(part) ?? part), ...tried.keys()];
    const way = wayTo(ends, terminals, channels);
    for (const [part, box] of boxes) {
      box.classList.toggle("unseen", terminals.length > 0 && !known.has(part));
      box.classList.toggle("reached", way.has(part) || terminals.includes(part));
      box.dataset.tried = tried.has(part) ? (tried.get(part) ? "success" : "failure") : "";
      const words = [part, ...(dataIn.get(part) ?? [])].flatMap((name) => marked.get(name) ?? []);
      box.lastChild.replaceChildren(
        ...words.map(([word, tone]) => html("span", classes("chip", tone), word)),
      );
    }
    const upright = fitBoard(board) === "upright";
    board.classList.toggle("upright", upright);
    wires.replaceChildren(
      ...channels.map((channel) => {
        const taken = way.get(channel.to) === channel.from || way.get(channel.from) === channel.to;
        const blocked = channel.block && !marked.has(channel.block);
        const joined = [channel.from, channel.to].map((part) =>
          boxes.get(part).getBoundingClientRect(),
        );
        return drawWire(joined, board.getBoundingClientRect(), upright, taken, blocked);
      }),
    );
  };
}

function fitBoard(board) {
  for (const form of ["roomy", "tight", "upright"]) {
    board.dataset.form = form;
    if (board.offsetWidth <= board.parentElement.clientWidth) break;
  }
  return board.dataset.form;
}

// Each part on the shortest lines from the intruder's terminal to some ends, with the one before.
function wayTo(ends, terminals, channels) {
  const reached = explore(terminals, channels);
  const way = new Map();
  for (let part of ends) {
    while (reached.get(part)?.before !== undefined && !way.has(part)) {
      way.set(part, reached.get(part).before);
      part = way.get(part);
    }
  }
  return way;
}

function drawWire(ends, board, upright, taken, blocked) {
  const [back, front, side, breadth] = upright
    ? ["top", "bottom", "left", "width"]
    : ["left", "right", "top", "height"];
  const [near, far] = ends.sort((one, other) => one[back] - other[back]);
  const middle = (box) => box[side] + box[breadth] / 2 - board[side];
  const abreast = far[back] < near[front];
  const [start, end] = [near[front] - board[back], far[abreast ? front : back] - board[back]];
  const bend = abreast ? Math.max(start, end) + 18 : (start + end) / 2;
  const point = (along, across) => (upright ? `${across} ${along}` : `${along} ${across}`);
  const [from, to] = [middle(near), middle(far)];
  return svg(
    "g",
    classes(taken && "taken"),
    svg("path", {
      d: `M${point(start, from)}C${point(bend, from)} ${point(bend, to)} ${point(end, to)}`,
    }),
    blocked &&
      svg(
        "path",
        { class: "block", d: `M${point(bend, (from + to) / 2)}m-4-4 8 8m0-8-8 8` },
        svg("title", {}, "command block"),
      ),
  );
}
