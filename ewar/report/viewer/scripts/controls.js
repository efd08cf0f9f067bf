// Moving through the replay: buttons, keys, the slider and links.

/** @import { Panel } from "./types.js" */
import { find } from "./elements.js";
import { frameNumbered, frameOf, frames, linkTo, momentOf, NOBODY, startOf } from "./reel.js";
import { show, view } from "./view.js";

const MILLISECONDS_A_FRAME = 1400;

/** @param {number} number */
const goTo = (number) => show({ frame: frameNumbered(number) });

const atEnd = () => view.frame === frames.at(-1);

/** The function that plays or pauses. */
function player() {
  let timer = 0;
  const toggle = () => {
    const playing = !timer;
    clearInterval(timer);
    timer = playing ? setInterval(advance, MILLISECONDS_A_FRAME) : 0;
    find("#play", HTMLElement).ariaPressed = String(playing);
    if (playing) goTo(atEnd() ? 0 : view.frame.number + 1);
  };
  const advance = () => (atEnd() ? toggle() : goTo(view.frame.number + 1));
  return toggle;
}

/**
 * The keys go on working after a control is clicked. Only one that was tabbed to keeps Space.
 * @param {Record<string, () => void>} moves
 */
function listenForKeys(moves) {
  let tabbing = true;
  addEventListener("pointerdown", () => {
    tabbing = false;
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    tabbing ||= key === "Tab";
    const pressed = key === " " && tabbing ? ", select, button, summary, [type=checkbox]" : "";
    const taken =
      target instanceof Element && target.closest(`form :is(input, select), dialog${pressed}`);
    if (!moves[key] || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moves[key]();
  });
}

/** @returns {Panel} */
export function controlsPanel() {
  /** @type {Record<string, () => void>} */
  const moves = {
    ArrowLeft: () => goTo(view.frame.number - 1),
    ArrowRight: () => goTo(view.frame.number + 1),
    PageUp: () => show({ frame: startOf(view.frame.turn - 1) }),
    PageDown: () => show({ frame: startOf(view.frame.turn + 1) }),
    " ": player(),
    Home: () => goTo(0),
    End: () => goTo(frames.length),
    Escape: () => show({ ship: NOBODY }),
  };
  listenForKeys(moves);
  for (const button of find(".playback", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", moves[button.value]);
  }
  const slider = find("#slider", HTMLInputElement);
  const moment = find("#moment", HTMLAnchorElement);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  addEventListener("hashchange", () => show({ frame: frameOf(location.hash) ?? view.frame }));

  // Browsers limit how often a page may change its address, so it waits for the steps to stop.
  let settling = 0;
  return ({ frame }) => {
    slider.valueAsNumber = frame.number;
    slider.ariaValueText = momentOf(frame);
    moment.textContent = momentOf(frame);
    moment.href = linkTo(frame);
    find("#verdict", HTMLElement).classList.toggle("reached", atEnd());
    clearTimeout(settling);
    settling = setTimeout(() => history.replaceState(null, "", linkTo(frame)), 200);
  };
}
