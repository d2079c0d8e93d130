// A press often changes what lies under the finger or has the focus. So a second one that follows
// too soon to be meant for what is there now is dropped, for every button of the app.
import { useLayoutEffect, useState, type RefObject } from "react";
import { createStore, useStore } from "../store.ts";

/** The usual interval of a double click. */
const SECOND_PRESS_MS = 500;
/** A finger does not land twice on the very same pixel. */
const SAME_PLACE_PX = 24;

interface Press {
  at: number;
  /** Undefined for a press by the keyboard. */
  point: { x: number; y: number } | undefined;
}

let last: Press | undefined;
/** The place of the last tap, while a second one there would be dropped. */
const guardedPoint = createStore<Press["point"]>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

function note(press: Press | undefined): void {
  last = press;
  guardedPoint.set(press?.point);
  clearTimeout(timer);
  timer = setTimeout(() => guardedPoint.set(undefined), SECOND_PRESS_MS);
}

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
  if (!isSecondPress(event)) return note(pressOf(event));
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") note(undefined);
  // A held Enter would press whatever takes the focus next, again and again.
  else if (event.key === "Enter" && event.repeat && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
// Whoever has typed or picked something in between means the next press.
addEventListener("input", () => note(undefined));

/** Whether a tap on this element would be dropped just now, for assistive technology to know. */
export function useIsGuarded(ref: RefObject<HTMLElement | null>): boolean {
  const point = useStore(guardedPoint);
  const [covered, setCovered] = useState<Press["point"]>();
  useLayoutEffect(() => {
    const box = point && ref.current?.getBoundingClientRect();
    if (!box) return;
    const isNear = (at: number, from: number, to: number): boolean =>
      Math.abs(at - (from + to) / 2) <= Math.max(SAME_PLACE_PX, (to - from) / 2);
    if (isNear(point.x, box.left, box.right) && isNear(point.y, box.top, box.bottom)) {
      setCovered(point);
    }
  }, [point, ref]);
  return point !== undefined && point === covered;
}
