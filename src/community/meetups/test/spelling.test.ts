import { expect, test } from "vitest";
import { isRespelling } from "../spelling.ts";

test.each([
  ["Satruday", "Saturday", true],
  ["Wensday", "Wednesday", true],
  ["Tnak", "Tank", true],
  ["Monday", "Sunday", false],
  ["Tuesday", "Thursday", false],
  ["Can come", "Can’t come", false],
  ["8pm", "9pm", false],
])("%s and %s: %s", (one, other, expected) => expect(isRespelling(one, other)).toBe(expected));
