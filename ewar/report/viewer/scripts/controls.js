// Moving through the replay: buttons, keys, the slider and links.

const MILLISECONDS_A_FRAME = 1400;
const PAUSE = "M4 3h3v10H4zM9 3h3v10H9z";

const goTo = (number) => show({ frame: frames[clamp(number, 0, frames.length - 1)] });

function goByTurns(count) {
  const phases = framesByTurn.get(view.frame.turn + count);
  goTo(phases ? phases[0].number : count * frames.length);
}

function player() {
  const shape = find("#play path");
  const play = shape.getAttribute("d");
  let timer = 0;
  const toggle = () => {
    const playing = !timer;
    clearInterval(timer);
    timer = playing ? setInterval(advance, MILLISECONDS_A_FRAME) : 0;
    shape.setAttribute("d", playing ? PAUSE : play);
    if (playing) goTo(view.frame === frames.at(-1) ? 0 : view.frame.number + 1);
  };
  const advance = () => (view.frame === frames.at(-1) ? toggle() : goTo(view.frame.number + 1));
  return toggle;
}

function controlsPanel() {
  const [slider, moment] = [find("#slider"), find("#moment")];
  const moves = [
    ["ArrowLeft", "#back", () => goTo(view.frame.number - 1)],
    ["ArrowRight", "#on", () => goTo(view.frame.number + 1)],
    ["PageUp", "#last-turn", () => goByTurns(-1)],
    ["PageDown", "#next-turn", () => goByTurns(1)],
    [" ", "#play", player()],
    ["Home", null, () => goTo(0)],
    ["End", null, () => goTo(frames.length)],
    ["Escape", null, () => show({ ship: NOBODY })],
  ];
  for (const [, button, move] of moves) if (button) find(button).addEventListener("click", move);
  addEventListener("keydown", (event) => {
    const owner = event.key === " " ? "select, button, summary, [type=checkbox]" : "select";
    const move = moves.find(([key]) => key === event.key)?.[2];
    if (!move || event.altKey || event.ctrlKey || event.metaKey || event.target.closest(owner))
      return;
    event.preventDefault();
    move();
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  addEventListener("hashchange", () => show({ frame: frameOf(location.hash) ?? view.frame }));

  // Browsers limit how often a page may change its address, so it waits for the steps to stop.
  let settling = 0;
  return ({ frame }) => {
    slider.value = frame.number;
    slider.setAttribute("aria-valuetext", momentOf(frame));
    moment.textContent = momentOf(frame);
    moment.href = linkTo(frame);
    clearTimeout(settling);
    settling = setTimeout(() => history.replaceState(null, "", linkTo(frame)), 200);
  };
}
