// The five disciples of a pocket world, and the choice of a post for one of them.

import { flushSync } from "react-dom";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import type { CrewMember, PostChoice } from "../generated/types";
import { GainLines } from "../halls/Gain";
import { runAt, useVenue } from "../halls/venue";
import roster from "../halls/Workers.module.css";
import { Art, Button, Dialog, Tile, Tooltip } from "../ui";
import { useVisit } from "./visit";
import styles from "./World.module.css";

function useDescription() {
  const t = useText();
  return ({ who, element, post }: CrewMember) =>
    t("trial_screen.member", { name: who.name, root: t(`element.${element}`), post });
}

export function Crew({ crew }: { crew: CrewMember[] }) {
  const t = useText();
  const { showDisciple } = useVenue();
  const describe = useDescription();
  const chosen = useVisit(({ disciple }) => crew.find(({ who }) => who.id === disciple));
  return (
    <fieldset aria-label={t("trial_screen.crew")} className={styles.crew}>
      {crew.map((member) => (
        <Tooltip key={member.who.id} tip={describe(member)}>
          <button
            type="button"
            data-root={member.element}
            aria-label={describe(member)}
            onClick={() => showDisciple(member.who.id)}
          >
            <Portrait look={member.who.look} size={30} />
            <Art src={iconArt(member.element)} size={16} className={styles.root} />
          </button>
        </Tooltip>
      ))}
      {chosen && <Posts member={chosen} />}
    </fieldset>
  );
}

function Posts({ member }: { member: CrewMember }) {
  const t = useText();
  const venue = useVenue();
  const describe = useDescription();
  const view = useView("trial_posts", { disciple: member.who.id });
  const close = () => useVisit.setState({ disciple: null });
  if (!view) return null;
  const send = ({ hall, duty }: PostChoice) => {
    flushSync(close); // Done first, or the reply would wait for every post to be previewed again.
    return runAt(venue, { type: "assign", disciple: member.who.id, hall, duty });
  };
  return (
    <Dialog
      title={t("trial_screen.send", { name: member.who.name })}
      width={640}
      onClose={close}
      actions={<Button onClick={close}>{t("ui.cancel")}</Button>}
    >
      <p>{describe(member)}</p>
      <div className={roster.roster}>
        {view.posts.map((post) => (
          <Tile key={post.name} data-post={post.hall ?? post.duty} onClick={() => send(post)}>
            <Art src={post.hall ? hallArt(post.hall) : iconArt(post.duty)} size={36} />
            <span className={roster.who}>
              {post.name}
              {post.suits && <small>{t("hall_call.suits")}</small>}
            </span>
            <span className={roster.gain}>
              <GainLines lines={post.gains} />
            </span>
          </Tile>
        ))}
      </div>
    </Dialog>
  );
}
