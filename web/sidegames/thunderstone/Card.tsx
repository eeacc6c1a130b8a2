// A card's face in the frame of its type, and the note that explains it.

import { type ComponentProps, createContext, memo, type ReactNode, useContext } from "react";
import { useText } from "../../bridge/react";
import type { CardFace } from "../../generated/types";
import { usePackPicture } from "../../packs/usePackPicture";
import { Art, classes, Tooltip } from "../../ui";
import { cardSvg, signSvg } from "./art";
import styles from "./Card.module.css";

export function Sign({ name, size = 17 }: { name: string; size?: number }) {
  return <Art svg={signSvg(name)} size={size} />;
}

export const Picture = memo(function Picture({ id, className }: { id: string; className?: string }) {
  return <Art svg={cardSvg(id)} className={className} />;
});

/** The keys of the pictures that a pack gives the cards on the table, by the card's id. */
export const PackPictures = createContext<Record<string, string>>({});

/** A pack's picture of the card, or else the game's drawing. */
export function FacePicture({ face, className }: { face: CardFace; className?: string }) {
  const keys = useContext(PackPictures);
  const url = usePackPicture(Object.hasOwn(keys, face.id) ? (keys[face.id] ?? null) : null);
  if (!url) return <Picture id={face.picture} className={className} />;
  return <Art src={url} className={classes(className, styles.fromPack)} />;
}

export function Card({ face }: { face: CardFace }) {
  const t = useText();
  return (
    <span className={classes(styles.card, styles[face.type])}>
      <span className={styles.window}>
        <FacePicture face={face} className={styles.picture} />
      </span>
      {face.gold > 0 && (
        <span role="img" aria-label={t("thunderstone.note.gold", { n: face.gold })} className={styles.gold}>
          +{face.gold}
        </span>
      )}
      {face.health !== null && (
        <span
          role="img"
          aria-label={t("thunderstone.sum.health", { health: face.health })}
          className={styles.health}
        >
          {face.health}
        </span>
      )}
      {face.level > 0 && <span className={styles.level}>{"I".repeat(face.level)}</span>}
      <span className={styles.name}>{face.name}</span>
      <span className={styles.facts}>
        {face.figures.map(({ id, value, label }) => (
          <span key={id} role="img" aria-label={label} className={styles.figure}>
            <Sign name={id} />
            {face.health !== null && id !== "xp" ? `+${value}` : value}
          </span>
        ))}
        {face.keywords.length > 0 && (
          <span className={styles.keywords}>{face.keywords.map(({ label }) => label).join(" ")}</span>
        )}
      </span>
    </span>
  );
}

export function summary(face: CardFace): string {
  // A line may break between two marks, but not between a mark and its number.
  return [...face.figures, ...face.keywords].map(({ label }) => label.replaceAll(" ", "\u00a0")).join(" · ");
}

function Note({ face, more }: { face: CardFace; more: ReactNode }) {
  const t = useText();
  const health = face.health === null ? "" : ` · ${t("thunderstone.sum.health", { health: face.health })}`;
  return (
    <div className={styles.note}>
      <p>
        <strong>{face.name}</strong> {face.kind}
        {health}
      </p>
      {[...face.figures, ...face.keywords].map(({ id, label, about }) => (
        <p key={id}>
          <b>{label}</b> {about}
        </p>
      ))}
      {face.footnote && <p>{face.footnote}</p>}
      {more}
      {face.text && <p className={styles.flavour}>{face.text}</p>}
    </div>
  );
}

interface Props extends ComponentProps<"button"> {
  face: CardFace;
  /** Further lines for its note. */
  more?: ReactNode;
  /** True if the hint points at this card. */
  hinted?: boolean;
}

/** A card that takes focus and explains itself. Its children, if any, stand in place of the bare face. */
export function CardButton({ face, more, hinted, className, children, ...rest }: Props) {
  return (
    <Tooltip tip={<Note face={face} more={more} />}>
      <button
        type="button"
        data-hinted={hinted || undefined}
        className={classes(styles.button, className)}
        {...rest}
      >
        {children ?? <Card face={face} />}
      </button>
    </Tooltip>
  );
}
