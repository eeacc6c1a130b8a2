import { expect, test } from "vitest";
import { hotkeyOf, keyNames } from "./hotkey";

const NONE = { ctrlKey: false, altKey: false, shiftKey: false, metaKey: false };

test("a hotkey needs a key, and more than Shift", () => {
  expect(hotkeyOf({ ...NONE, shiftKey: true, code: "KeyH", keyCode: 72 }, "Linux")).toBeNull();
  expect(hotkeyOf({ ...NONE, ctrlKey: true, code: "ControlLeft", keyCode: 17 }, "Linux")).toBeNull();
  expect(hotkeyOf({ ...NONE, altKey: true, shiftKey: true, code: "F9", keyCode: 120 }, "Linux")).toBe(
    "Alt+Shift+F9",
  );
});

test("on a French keyboard the key goes by its letter, except on macOS", () => {
  const press = { ...NONE, metaKey: true, code: "KeyQ", keyCode: 65 };
  expect([hotkeyOf(press, "Win32"), hotkeyOf(press, "MacIntel")]).toEqual(["Meta+A", "Meta+Q"]);
});

test("keys are named as the keyboard names them", () => {
  expect(keyNames("Alt+Meta+H", "MacIntel")).toBe("Option + Command + H");
  expect(keyNames("Alt+Meta+H", "Win32")).toBe("Alt + Win + H");
});
