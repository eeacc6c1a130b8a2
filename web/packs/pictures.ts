// Fetches a pack's picture from the shell, since a page may load no file but the game's own.

import { ask } from "../bridge";

/** The shell runs only so many requests at once, so pictures take turns. */
let last: Promise<unknown> = Promise.resolve();

/** A `data:` URL, or null if the picture has gone. Nothing is kept here: hold it only while it is on show. */
export function packPicture(key: string): Promise<string | null> {
  const picture = last
    .then(() => ask({ type: "pack_picture", key }))
    .then(({ answer }) => answer && `data:image/png;base64,${answer}`);
  last = picture;
  return picture;
}
