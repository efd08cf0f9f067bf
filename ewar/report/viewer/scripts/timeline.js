// The timeline of ties, and the playhead that it shares with the chart of chances.

function tieRow(tie) {
  const name = (ship) => html("span", classes("who", ships[ship].colour), ships[ship].name);
  const bars = tie.spans.map(([first, last]) => {
    const [from, to] = [frames[first].at, frames[last]?.at ?? 1];
    const title = `${momentOf(frames[first])} to ${frames[last] ? momentOf(frames[last]) : "the end"}`;
    return html("i", { title, style: `left: ${percent(from)}; width: ${percent(to - from)}` });
  });
  const parties = [tie.source !== NOBODY && name(tie.source), " \u2192 ", name(tie.target)];
  const label = html("span", classes("parties"), html("b", {}, tie.name || tie.kind), " ", parties);
  return html(
    "div",
    classes("row", tie.kind),
    filled(label, { title: label.textContent }, []),
    html("span", classes("lane"), bars),
  );
}

function timelinePanel(section) {
  const rows = reel.ties.map(tieRow);
  const every = Math.ceil(turns / 10);
  const ticks = [...framesByTurn.keys()]
    .filter((turn) => (turn - 1) % every === 0)
    .map((turn) =>
      html(
        "a",
        { href: `#turn-${turn}`, style: `left: ${percent((turn - 1) / turns)}` },
        String(turn),
      ),
    );
  const ruler = html(
    "div",
    classes("row", "ruler"),
    html("span", {}, "Turn"),
    html("span", classes("lane"), ticks),
  );
  const overlay = html("div", classes("overlay"), html("i", classes("playhead")));
  section.append(html("div", classes("lanes"), html("div", {}, ruler, rows, overlay)));

  return ({ ship }) =>
    reel.ties.forEach((tie, row) => (rows[row].hidden = !involves(ship, tie.source, tie.target)));
}

// A click anywhere under a playhead moves it there.
function playheadPanel(overlay) {
  overlay.parentElement.addEventListener("click", ({ clientX, target }) => {
    const { left, width } = overlay.getBoundingClientRect();
    if (clientX >= left && !target.closest("a")) show({ frame: frameAt((clientX - left) / width) });
  });
  const playhead = overlay.querySelector(".playhead");
  return ({ frame }) => (playhead.style.left = percent(frame.at));
}
