// The event list, and its filters.

function workingLine([text, faces, enough]) {
  const dice = faces?.slice(0, 4).map((face) => html("i", {}, String(face))) ?? [
    html("i", classes("pick"), "\u203a"),
  ];
  return html(
    "li",
    classes(faces ? "roll" : "reason", enough === true && "good", enough === false && "danger"),
    html("span", classes("dice"), dice),
    html("span", {}, text),
  );
}

// A fleet's turn has thousands of rolls, so the working is laid out only when it is opened.
function entryElement({ text, working, about }) {
  const colour = ships[about[0][1]]?.colour ?? "grey";
  if (!working.length) return html("p", classes("entry", colour), text);
  const entry = html(
    "details",
    classes("entry", colour, !text && "aside"),
    html("summary", {}, text || "Other choices and rolls"),
  );
  const open = () => entry.append(html("ul", {}, working.map(workingLine)));
  entry.addEventListener("toggle", open, { once: true });
  return entry;
}

function eventsPanel() {
  const [shipMenu, kindMenu, allTurns, list] = ["#ship", "#kind", "#all-turns", "#entries"].map(
    find,
  );
  const kindsByOption = [
    null,
    ...reel.kinds.flatMap(([, options]) => options.map(([, kinds]) => kinds)),
  ];
  shipMenu.append(...ships.map(({ name }, value) => html("option", { value }, name)));
  kindMenu.append(
    ...reel.kinds.map(([label, options]) =>
      html(
        "optgroup",
        { label },
        options.map(([name]) => html("option", {}, name)),
      ),
    ),
  );
  shipMenu.addEventListener("change", () => show({ ship: Number(shipMenu.value) }));
  for (const control of [kindMenu, allTurns]) control.addEventListener("change", () => show());

  let listed = "";
  let chapters = new Map();

  function relist(shown, ship) {
    const kinds = kindsByOption[kindMenu.selectedIndex];
    const wanted = ({ about }) =>
      about.some(
        ([kind, ...parties]) => (!kinds || kinds.includes(kind)) && involves(ship, ...parties),
      );
    chapters = new Map();
    for (const frame of shown) {
      const entries = frame.entries.filter(wanted);
      if (!entries.length) continue;
      const heading = html("h3", {}, html("a", { href: linkTo(frame) }, momentOf(frame)));
      chapters.set(frame, html("section", {}, heading, entries.map(entryElement)));
    }
    const nothing = html(
      "p",
      classes("soft"),
      allTurns.checked ? "Nothing of that sort happens." : "Nothing to tell in this turn.",
    );
    list.replaceChildren(...(chapters.size ? chapters.values() : [nothing]));
  }

  return ({ frame, ship }) => {
    shipMenu.value = ship;
    const asked = [allTurns.checked || frame.turn, ship, kindMenu.selectedIndex].join();
    if (asked !== listed) relist(allTurns.checked ? frames : framesByTurn.get(frame.turn), ship);
    listed = asked;
    for (const [each, chapter] of chapters) {
      chapter.className = each === frame ? "now" : each.number > frame.number ? "later" : "";
    }
    const current = chapters.get(frame);
    if (!current) return;
    const top = current.offsetTop - list.offsetTop;
    const room = Math.max(0, list.clientHeight - current.offsetHeight);
    list.scrollTop = clamp(list.scrollTop, top - room, top);
  };
}

const momentOf = (frame) => [`Turn ${frame.turn}`, frame.phase].filter(Boolean).join(" \u00b7 ");
