// The small controls that several pages of the automation screen share.

import { useText } from "../bridge/react";
import type { AmountEntry, AmountUnit, MechanismCard } from "../generated/types";
import { Button, runCommand, Select, Switch, TextField } from "../ui";
import { play } from "../ui/sound";
import { decimalOf } from "./editing";
import styles from "./Page.module.css";

/** A switch whose label is only for screen readers. */
export function BareSwitch(props: { label: string; checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <span className={styles.bare}>
      <Switch {...props} />
    </span>
  );
}

export function DutySwitch({ card }: { card: MechanismCard }) {
  const t = useText();
  if (card.on === null) return null;
  const set = async (on: boolean) => {
    if (await runCommand({ type: "set_steward", steward: card.id, on })) play(on ? "chime" : "click");
  };
  return (
    <BareSwitch label={t("auto_screen.duty_switch", { name: card.name })} checked={card.on} onChange={set} />
  );
}

const GLYPHS = { earlier: "M2 9L6 3L10 9", later: "M2 3L6 9L10 3", remove: "M2 2L10 10M10 2L2 10" };

interface GlyphProps {
  glyph: keyof typeof GLYPHS;
  name: string;
  disabled?: boolean;
  onClick: () => void;
}

export function GlyphButton({ glyph, name, ...rest }: GlyphProps) {
  const label = useText()(`auto_screen.${glyph}`, { name });
  return (
    <Button
      small
      className={styles.glyph}
      aria-label={label}
      data-repeats={glyph !== "remove" || undefined}
      {...rest}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={GLYPHS[glyph]} />
      </svg>
    </Button>
  );
}

interface AmountProps {
  amount: AmountEntry;
  /** The units to choose from. Null for a small amount that takes no unit. */
  units: AmountUnit[] | null;
  onChange: (amount: AmountEntry) => void;
}

export function AmountField({ amount, units, onChange }: AmountProps) {
  const t = useText();
  const { digits, exponent } = amount;
  const listed = units ?? [];
  const own = listed.some(({ value }) => value === exponent)
    ? []
    : [{ value: exponent, label: `e${exponent}` }];
  return (
    <span className={styles.amount}>
      <TextField
        label={t("auto_screen.amount")}
        inputMode="decimal"
        maxLength={30}
        aria-invalid={decimalOf(amount) === null}
        value={digits}
        onFocus={(event) => event.target.select()}
        onChange={(typed) => onChange({ digits: typed, exponent })}
      />
      {(units || exponent !== 0) && (
        <Select
          label={t("auto_screen.unit")}
          options={[...(units ?? [{ value: 0, label: "×1" }]), ...own]}
          value={exponent}
          onChange={(chosen) => onChange({ digits, exponent: chosen })}
        />
      )}
    </span>
  );
}
