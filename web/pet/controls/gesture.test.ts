import { expect, test } from "vitest";
import { Gesture } from "./gesture";

test("a press that slips a little is still a click", () => {
  const gesture = new Gesture();
  gesture.press(100, 100);
  expect(gesture.move(103, 102)).toBe(false);
  gesture.release();
  expect(gesture.dragged).toBe(false);
});

test("a drag starts once, and holds back its click until the next press", () => {
  const gesture = new Gesture();
  gesture.press(100, 100);
  expect([gesture.move(120, 100), gesture.move(140, 100)]).toEqual([true, false]);
  gesture.release();
  expect(gesture.dragged).toBe(true);
  gesture.press(140, 100);
  expect(gesture.dragged).toBe(false);
});

test("moving after the release is no drag", () => {
  const gesture = new Gesture();
  gesture.press(0, 0);
  gesture.release();
  expect(gesture.move(50, 50)).toBe(false);
});
