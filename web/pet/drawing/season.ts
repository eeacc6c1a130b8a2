// The solar term or festival that dresses the island. It is one still picture, asked for with the first view.

import { DRESSING_BOX, seasonDrawing } from "../../art/almanac";
import type { Box } from "../../art/draw";
import { type Light, lit } from "../../art/island/light";
import { still } from "./pictures";
import type { Picture } from "./sheet";

let wanted = "";
let dressing: { season: string; box: Box; drawing: string } | null = null;

/** On a new date, reads its season and then calls `onLoaded`. */
export async function followSeason(
  date: string,
  read: () => Promise<string | null | undefined>,
  onLoaded: () => void,
): Promise<void> {
  if (date === wanted) return;
  wanted = date;
  const season = await read();
  if (date !== wanted) return;
  dressing = season ? { season, box: DRESSING_BOX, drawing: seasonDrawing(season) } : null;
  document.documentElement.dataset.season = season ?? "";
  onLoaded();
}

export function seasonPictures(light: Light): Picture[] {
  if (!dressing) return [];
  const { season, box, drawing } = dressing;
  return [still(`season ${season} ${light}`, box, () => lit(light, drawing))];
}
