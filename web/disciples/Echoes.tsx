// Echoes that hold a post: one beside the post itself, and all of them in a dialog.

import { useText, useView } from "../bridge/react";
import type { EchoAtPost } from "../generated/types";
import { Button, Dialog, Heading } from "../ui";
import styles from "./Echoes.module.css";
import { Portrait } from "./Portrait";

/** Draws nothing unless an echo holds this hall, or "study". */
export function EchoAt({ post }: { post: string }) {
  const echo = useView("held_posts", { post })?.echoes.find((each) => each.post === post);
  return echo ? <Echo echo={echo} title={echo.title} /> : null;
}

export function Echoes({ onClose }: { onClose: () => void }) {
  const t = useText();
  const view = useView("held_posts");
  if (!view) return null;
  return (
    <Dialog
      title={t("held_post.list")}
      width={view.echoes.length > 1 ? 760 : 460}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <p>{t(view.echoes.length ? "held_post.about" : "held_post.nobody")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard */}
      <section tabIndex={0} aria-label={t("held_post.list")} className={styles.all}>
        <div className={styles.grid}>
          {view.echoes.map((echo) => (
            <Echo
              key={echo.post}
              echo={echo}
              title={t("ui.joined", { first: echo.place, second: echo.who.name })}
            />
          ))}
        </div>
        {view.gifts.length > 0 && (
          <>
            <Heading>{t("held_post.gifts")}</Heading>
            <p>{t("held_post.gifts_note")}</p>
            <ul className={styles.grid}>
              {view.gifts.map((gift) => (
                <li key={gift}>
                  <small>{gift}</small>
                </li>
              ))}
            </ul>
          </>
        )}
      </section>
    </Dialog>
  );
}

function Echo({ echo, title }: { echo: EchoAtPost; title: string }) {
  return (
    <div className={styles.echo} data-echo={echo.post}>
      <Portrait look={echo.who.look} size={30} />
      <span>
        {title}
        <small>{echo.note}</small>
      </span>
    </div>
  );
}
