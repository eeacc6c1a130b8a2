import { expect, test, vi } from "vitest";
import type { PetGuide } from "../../generated/types";
import type { Actor } from "../behaviour/actors";
import { showGuide } from "./guide";

const page = vi.hoisted(() => ({ label: "", texts: new Map<string, string>() }));

vi.mock("../../bridge", () => ({ t: () => page.label }));
vi.mock("../drawing/dom", () => ({
  element: (id: string) => ({ id }),
  setAttribute() {},
  setText: ({ id }: HTMLElement, text: string) => page.texts.set(id, text),
}));
vi.mock("../drawing/mask", () => ({ refreshMask() {}, setShown() {} }));
vi.mock("../drawing/speech", () => ({ isSpeaking: () => false, place() {} }));
vi.stubGlobal("document", {});

test("the button follows a new language whose texts come after its line", () => {
  const guide = { step: "farewell", speaker: 1, target: "none", line: "Farewell" } as PetGuide;
  for (const label of ["知道了", "Got it"]) {
    page.label = label;
    showGuide(guide, [{ disciple: { id: 1 } } as Actor]);
    expect(page.texts.get("guide-skip")).toBe(label);
  }
});
