// A button that fills with gold as its price comes within reach, and says how long that will take.

import type { ReactNode } from "react";
import { iconArt } from "../art/icons";
import type { OfferView } from "../generated/types";
import { Art } from "./Art";
import { Button } from "./Button";
import { classes } from "./classes";
import styles from "./PurchaseButton.module.css";
import { percentOf } from "./share";
import { vars } from "./vars";

interface Props {
  offer: OfferView;
  /** Also called before it is affordable, so that the core's refusal can say what is missing. */
  onBuy: () => void;
  /** The name by which the guide points at it. */
  guide?: string;
  /** For a purchase that players make several times in a row: each quick click and key repeat counts. */
  repeats?: boolean;
  children: ReactNode;
}

export function PurchaseButton({ offer, onBuy, guide, repeats, children }: Props) {
  return (
    <Button
      tone={offer.affordable ? "gold" : "plain"}
      className={classes(styles.purchase, !offer.affordable && styles.saving)}
      style={vars({ filled: percentOf(offer.share) })}
      aria-disabled={!offer.affordable}
      data-guide={guide}
      data-repeats={repeats || undefined}
      onClick={onBuy}
    >
      <b>
        <span>{children}</span>{" "}
        <span className={styles.price}>
          <span role="img" aria-label={offer.currency}>
            <Art src={iconArt(offer.icon)} size={18} />
          </span>
          {offer.price}
        </span>
      </b>
      <small>{offer.note}</small>
    </Button>
  );
}
