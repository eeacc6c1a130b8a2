// The pages on which the player puts things in order: auto-learn's aims, and the template's branches.

import { useText, useView } from "../bridge/react";
import type { Ranking } from "../generated/types";
import { Button, Heading, runCommand, Seal, Segmented, upTo } from "../ui";
import { GlyphButton } from "./controls";
import { moved, replaced } from "./editing";
import styles from "./Page.module.css";

export function LearnPage() {
  const t = useText();
  const view = useView("auto_learn");
  if (!view) return null;
  return (
    <>
      <Heading>{t("steward_page.aims")}</Heading>
      <p className={styles.note}>
        {t(view.aims.chosen.length ? "steward_page.aims_note" : "steward_page.no_aims")}
      </p>
      <Ranked ranking={view.aims} onChange={(aims) => runCommand({ type: "set_auto_learn", aims })} />
    </>
  );
}

export function TemplatesPage() {
  const t = useText();
  const view = useView("templates");
  if (!view) return null;
  const { chosen } = view.branches;
  const set = (branches: string[], root: number) => runCommand({ type: "set_templates", branches, root });
  const ranks = upTo(view.best_root + 1).map((value) => ({
    value,
    label: value ? String(value) : t("steward_page.no_root"),
  }));
  return (
    <>
      <Heading>{t("steward_page.branches")}</Heading>
      <p className={styles.note}>
        {t(chosen.length ? "steward_page.branches_note" : "steward_page.no_branches")}
      </p>
      <Ranked ranking={view.branches} onChange={(branches) => set(branches, view.root)} />
      <Heading>{t("steward_page.root")}</Heading>
      <Segmented
        label={t("steward_page.root")}
        options={ranks}
        value={view.root}
        onChange={(root) => set(chosen, root)}
      />
      <p className={styles.note}>{t("steward_page.root_note")}</p>
      <Heading>{t("gear_page.gear")}</Heading>
      <Segmented
        label={t("gear_page.gear")}
        options={view.gears}
        value={view.gear}
        onChange={(gear) => runCommand({ type: "set_gear_template", gear })}
      />
      <p className={styles.note}>{t("gear_page.note")}</p>
    </>
  );
}

function Ranked({ ranking, onChange }: { ranking: Ranking; onChange: (order: string[]) => void }) {
  const t = useText();
  const { chosen, choices } = ranking;
  const others = choices.filter(({ id }) => !chosen.includes(id));
  const ordered = chosen.flatMap((id) => choices.filter((choice) => choice.id === id));
  return (
    <>
      <ol className={styles.list}>
        {ordered.map(({ id, name, note }, index) => (
          <li key={id} className={styles.card}>
            <Seal>{index + 1}</Seal>
            <b>{name}</b>
            <small className={styles.grow}>{note}</small>
            <GlyphButton
              glyph="earlier"
              name={name}
              disabled={index === 0}
              onClick={() => onChange(moved(chosen, index, -1))}
            />
            <GlyphButton
              glyph="later"
              name={name}
              disabled={index === chosen.length - 1}
              onClick={() => onChange(moved(chosen, index, 1))}
            />
            <GlyphButton glyph="remove" name={name} onClick={() => onChange(replaced(chosen, index))} />
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <fieldset className={styles.wrap} aria-label={t("steward_page.add")}>
          {others.map(({ id, name, note }) => (
            <Button key={id} small onClick={() => onChange([...chosen, id])}>
              + {name} <span className={styles.note}>{note}</span>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
