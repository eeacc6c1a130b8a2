// The player's rules in order, each with whether it holds, and the ways to add more.

import { Fragment, useState } from "react";
import { useText, useView } from "../bridge/react";
import type { Rule, RuleCard } from "../generated/types";
import { Button, classes, runCommand, Seal, Tag } from "../ui";
import { BareSwitch, GlyphButton } from "./controls";
import { moved, replaced } from "./editing";
import page from "./Page.module.css";
import { RuleBuilder } from "./RuleBuilder";
import { PresetsDialog, TextDialog } from "./RuleDialogs";
import styles from "./Rules.module.css";

export function RulesPage() {
  const t = useText();
  const view = useView("rules");
  const menus = useView("rule_menus");
  // A number is the slot whose rule is being built.
  const [open, setOpen] = useState<number | "presets" | "text" | null>(null);
  if (!view || !menus) return null;
  const rules = view.cards.map(({ rule }) => rule);
  const set = (changed: Rule[]) => runCommand({ type: "set_rules", rules: changed });
  const close = () => setOpen(null);
  return (
    <>
      <div className={page.row}>
        <small className={page.grow}>{view.slots}</small>
        <Button small tone="gold" disabled={!view.free_slots} onClick={() => setOpen(rules.length)}>
          {t("rule_page.write")}
        </Button>
        <Button small disabled={!view.free_slots} onClick={() => setOpen("presets")}>
          {t("rule_page.presets")}
        </Button>
        <Button small onClick={() => setOpen("text")}>
          {t("rule_page.text")}
        </Button>
      </div>
      <ol className={page.list}>
        {view.cards.map((card, index) => {
          const name = t("rule_page.rule", { number: index + 1 });
          return (
            <li key={name} aria-label={name} className={classes(styles.rule, !card.rule.on && styles.off)}>
              <Seal>{index + 1}</Seal>
              <Sentence card={card} />
              <span className={styles.tools}>
                <GlyphButton
                  glyph="earlier"
                  name={name}
                  disabled={index === 0}
                  onClick={() => set(moved(rules, index, -1))}
                />
                <GlyphButton
                  glyph="later"
                  name={name}
                  disabled={index === rules.length - 1}
                  onClick={() => set(moved(rules, index, 1))}
                />
                <Button small onClick={() => setOpen(index)}>
                  {t("rule_page.edit")}
                </Button>
                <BareSwitch
                  label={name}
                  checked={card.rule.on ?? true}
                  onChange={(on) => set(replaced(rules, index, { ...card.rule, on }))}
                />
              </span>
              <p className={styles.state}>
                <Tag tone={card.holds ? "gain" : "muted"}>
                  {t(card.holds ? "rule_page.holds" : "rule_page.fails")}
                </Tag>
                <small className={page.grow}>{card.outlook}</small>
                <small className={styles.record}>{card.record}</small>
              </p>
            </li>
          );
        })}
      </ol>
      {view.free_slots > 0 && (
        <button
          type="button"
          tabIndex={-1}
          aria-hidden="true"
          className={styles.blank}
          onClick={() => setOpen(rules.length)}
        >
          + {t("rule_page.write")}
        </button>
      )}
      {typeof open === "number" && (
        <RuleBuilder
          number={open + 1}
          card={view.cards[open]}
          menus={menus}
          onSave={async (...saved) => (await set(replaced(rules, open, ...saved))) && close()}
          onClose={close}
        />
      )}
      {open === "presets" && <PresetsDialog presets={menus.presets} onClose={close} />}
      {open === "text" && <TextDialog text={view.text} onClose={close} />}
    </>
  );
}

function Sentence({ card }: { card: RuleCard }) {
  const t = useText();
  return (
    <p className={styles.sentence}>
      {card.conditions.length === 0 && <small>{t("rule_page.always")}</small>}
      {card.conditions.map(({ text, now, met }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: conditions hold no state, and two may be the same
        <Fragment key={index}>
          <small>{t(index ? `rule_page.${card.rule.join ?? "and"}` : "rule_page.when")}</small>
          <span className={classes(styles.condition, met && styles.met)}>
            <svg viewBox="0 0 12 12" role="img" aria-label={t(met ? "rule_page.holds" : "rule_page.fails")}>
              <path d={met ? "M2 6.5L5 9.5L10 3" : "M3 3L9 9M9 3L3 9"} />
            </svg>
            {text} <small>{now}</small>
          </span>
        </Fragment>
      ))}
      <b className={styles.action}>{card.action}</b>
    </p>
  );
}
