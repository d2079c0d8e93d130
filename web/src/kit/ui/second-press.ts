// A press often changes what lies under the finger or has the focus. So a second one that follows
// too soon to be meant for what is there now is dropped, for every button of the app.

/** The usual interval of a double click. */
const SECOND_PRESS_MS = 500;
/** A finger does not land twice on the very same pixel. */
const SAME_PLACE_PX = 24;

/** A button that is meant to be pressed again and again, as to stack chips, is marked so. */
const GUARDED = "button:not([data-repeatable])";

interface Press {
  at: number;
  /** Undefined for a press by the keyboard. */
  point: { x: number; y: number } | undefined;
}

let last: Press | undefined;

const pressOf = ({ timeStamp, detail, clientX, clientY }: MouseEvent): Press => ({
  at: timeStamp,
  point: detail === 0 ? undefined : { x: clientX, y: clientY },
});

export function isSecondPress(event: MouseEvent): boolean {
  const { at, point } = pressOf(event);
  if (!last || at - last.at >= SECOND_PRESS_MS) return false;
  if (!point || !last.point) return point === last.point;
  return Math.hypot(point.x - last.point.x, point.y - last.point.y) <= SAME_PLACE_PX;
}

function onClick(event: MouseEvent): void {
  // A click that a script makes is no press.
  if (!event.isTrusted) return;
  if (!isSecondPress(event)) {
    last = pressOf(event);
  } else if (event.target instanceof Element && event.target.closest(GUARDED)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") last = undefined;
  // A held Enter would press whatever takes the focus next, again and again.
  else if (event.key === "Enter" && event.repeat && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
// Whoever has typed or picked something in between means the next press.
addEventListener("input", () => (last = undefined));
