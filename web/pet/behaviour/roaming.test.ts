import { beforeEach, expect, test, vi } from "vitest";
import { shell } from "../../bridge";
import type { Costume, PetDisciple } from "../../generated/types";
import type { Picture } from "../drawing/sheet";
import { type Mood, Roaming } from "./roaming";

vi.mock("../../bridge", () => ({ shell: vi.fn() }));
vi.stubGlobal("devicePixelRatio", 1);
beforeEach(() => void vi.mocked(shell).mockClear());

const look = { grade: 0, element: "wood", hair: 1, hair_colour: 1, robe: 1, outfit: null };
const FOUNDER = { id: 1, look, companion: true, temperament: "eager", motions: ["dance"] } as PetDisciple;

function stage() {
  const pictures: Picture[] = [];
  const pinned = new Set<string>();
  const roaming = new Roaming({
    async pin(picture) {
      pinned.add(picture.key);
      return pictures.push(picture) - 1;
    },
    unpin: (picture) => void pinned.delete(picture.key),
  });
  /** The actions that a change causes. */
  async function follow(out: number[], mood: Mood = "lively", disciples = [FOUNDER]) {
    vi.mocked(shell).mockClear();
    roaming.follow(out, disciples, mood);
    await new Promise((done) => setTimeout(done));
    return vi.mocked(shell).mock.calls.map(([action]) => action);
  }
  const last = () => (vi.mocked(shell).mock.lastCall as [{ costume: Costume }])[0].costume;
  const poses = (clips: number[]) => clips.map((clip) => pictures[clip]?.key.split(" 0 ")[0]);
  return { roaming, follow, last, poses, pinned };
}

test("a roamer is dressed once an outing, in their own pastimes, and nothing stays pinned", async () => {
  const { follow, last, poses, pinned } = stage();
  expect(await follow([1])).toHaveLength(2);
  expect(poses([last().walk, ...last().pastimes])).toEqual(["walk", "idle_eager", "stretch", "dance"]);
  expect([await follow([1]), await follow([]), pinned.size]).toEqual([[], [], 0]);
  expect(await follow([1])).toHaveLength(2);
});

test("while the player focuses, a roamer meditates in one frame", async () => {
  const { follow, last, poses } = stage();
  await follow([1], "absorbed");
  expect([last().still, ...poses([last().stand])]).toEqual([true, "still meditate"]);
});

test("a costume that is outdated before it is drawn is never sent", async () => {
  const { roaming, follow } = stage();
  roaming.follow([1], [FOUNDER], "lively");
  expect(await follow([1], "still")).toMatchObject([{ costume: { still: true } }]);
});

test("anyone who is no companion is called home", async () => {
  const calls = await stage().follow([1, 9], "lively", [{ ...FOUNDER, companion: false }]);
  expect(calls).toEqual([1, 9].map((disciple) => ({ type: "call_home", disciple })));
});
