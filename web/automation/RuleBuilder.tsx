// Builds one rule from menus. Nothing changes until it is saved.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { AmountEntry, Rule, RuleCard, RuleMenusView } from "../generated/types";
import { Button, Dialog, Heading, Segmented, Select } from "../ui";
import { AmountField, GlyphButton } from "./controls";
import { decimalOf, replaced, shareOptions } from "./editing";
import page from "./Page.module.css";

interface Draft {
  gauge: string;
  subject: string;
  below: boolean;
  amount: AmountEntry;
}

interface Props {
  number: number;
  /** The rule being edited, or undefined for a new one. */
  card: RuleCard | undefined;
  menus: RuleMenusView;
  /** Called with no argument to delete the rule. */
  onSave: (...rules: Rule[]) => void;
  onClose: () => void;
}

const ONE: AmountEntry = { digits: "1", exponent: 0 };

function draftsOf(card: RuleCard | undefined): Draft[] {
  return (card?.rule.conditions ?? []).map(({ gauge, subject = "", below = false }, index) => ({
    gauge,
    subject,
    below,
    amount: card?.conditions[index]?.amount ?? ONE,
  }));
}

function choices(menus: RuleMenusView, entry: { menu: string | null } | undefined) {
  return menus.menus[entry?.menu ?? ""] ?? [];
}

export function RuleBuilder({ number, card, menus, onSave, onClose }: Props) {
  const t = useText();
  const [drafts, setDrafts] = useState(() => draftsOf(card));
  const [join, setJoin] = useState(card?.rule.join ?? "and");
  const [action, setAction] = useState({ verb: "buy_best", subject: "", share: 100, ...card?.rule.action });
  const verbOf = (name: string) => menus.verbs.find(({ value }) => value === name);
  const verb = verbOf(action.verb);
  const conditions = drafts.map(({ amount, ...rest }) => ({ ...rest, value: decimalOf(amount) ?? "" }));
  const actions = (
    <>
      {card && (
        <Button tone="danger" onClick={() => onSave()}>
          {t("rule_page.delete")}
        </Button>
      )}
      <span className={page.grow} />
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button
        tone="gold"
        disabled={conditions.some(({ value }) => !value)}
        onClick={() => onSave({ action, conditions, join, on: card?.rule.on ?? true })}
      >
        {t("rule_page.save")}
      </Button>
    </>
  );
  const joins = [
    { value: "and", label: t("rule_page.all") },
    { value: "or", label: t("rule_page.any") },
  ] as const;
  return (
    <Dialog title={t("rule_page.rule", { number })} width={730} onClose={onClose} actions={actions}>
      <Heading>{t("rule_page.when")}</Heading>
      {drafts.length > 1 && (
        <Segmented label={t("rule_page.join")} options={joins} value={join} onChange={setJoin} />
      )}
      {drafts.map((draft, index) => {
        const name = t("rule_page.condition", { number: index + 1 });
        const change = (...changed: Draft[]) => setDrafts(replaced(drafts, index, ...changed));
        return <Condition key={name} name={name} draft={draft} menus={menus} onChange={change} />;
      })}
      <div className={page.row}>
        <Button
          small
          disabled={drafts.length >= menus.most_conditions}
          onClick={() => setDrafts([...drafts, { gauge: "qi", subject: "", below: false, amount: ONE }])}
        >
          + {t("rule_page.add_condition")}
        </Button>
        {drafts.length === 0 && <small>{t("rule_page.no_conditions")}</small>}
      </div>
      <Heading>{t("rule_page.then")}</Heading>
      <fieldset className={page.card} aria-label={t("rule_page.then")}>
        <Select
          label={t("rule_page.action")}
          options={menus.verbs}
          value={action.verb}
          onChange={(name) =>
            setAction({ verb: name, subject: choices(menus, verbOf(name))[0]?.value ?? "", share: 100 })
          }
        />
        {verb?.menu && (
          <Select
            label={t("rule_page.subject")}
            options={choices(menus, verb)}
            value={action.subject}
            onChange={(subject) => setAction({ ...action, subject })}
          />
        )}
        <span className={page.grow} />
        {verb?.buys && (
          <>
            <small>{t("rule_page.share")}</small>
            <Select
              label={t("rule_page.share")}
              options={shareOptions(action.share)}
              value={action.share}
              onChange={(share) => setAction({ ...action, share })}
            />
          </>
        )}
      </fieldset>
      <p className={page.note}>{verb?.hint}</p>
    </Dialog>
  );
}

interface ConditionProps {
  name: string;
  draft: Draft;
  menus: RuleMenusView;
  /** Called with no argument to remove this entry. */
  onChange: (...drafts: Draft[]) => void;
}

function Condition({ name, draft, menus, onChange }: ConditionProps) {
  const t = useText();
  const gaugeOf = (gauge: string) => menus.gauges.find(({ value }) => value === gauge);
  const gauge = gaugeOf(draft.gauge);
  const watch = (chosen: string) =>
    onChange({
      ...draft,
      gauge: chosen,
      subject: choices(menus, gaugeOf(chosen))[0]?.value ?? "",
      amount: ONE,
    });
  return (
    <fieldset className={page.card} aria-label={name}>
      <Select label={t("rule_page.gauge")} options={menus.gauges} value={draft.gauge} onChange={watch} />
      {gauge?.menu && (
        <Select
          label={t("rule_page.subject")}
          options={choices(menus, gauge)}
          value={draft.subject}
          onChange={(subject) => onChange({ ...draft, subject })}
        />
      )}
      <Select
        label={t("rule_page.test")}
        options={(["at_least", "below"] as const).map((value) => ({ value, label: t(`rule_page.${value}`) }))}
        value={draft.below ? "below" : "at_least"}
        onChange={(test) => onChange({ ...draft, below: test === "below" })}
      />
      <AmountField
        amount={draft.amount}
        units={gauge?.large ? menus.units : null}
        onChange={(amount) => onChange({ ...draft, amount })}
      />
      <span className={page.grow} />
      <GlyphButton glyph="remove" name={name} onClick={() => onChange()} />
    </fieldset>
  );
}
