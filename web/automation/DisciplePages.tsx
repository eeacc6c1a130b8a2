// The pages of the stewards who look after disciples: breakthroughs, ascension, recruits and posts.

import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { DiscipleRow, SetAutoAssign } from "../generated/types";
import { Art, Button, GradeTag, Heading, runCommand, Segmented, Select, Tag, Tile, toast, upTo } from "../ui";
import { shareOptions } from "./editing";
import { Face } from "./Face";
import styles from "./Page.module.css";

const KNACKS = ["training", "study", "work", "travel"] as const;
const CHANCES = [0, 50, 60, 70, 80, 90, 100];

export function BreakthroughPage() {
  const t = useText();
  const view = useView("auto_breakthrough");
  if (!view) return null;
  return (
    <>
      <Heading>{t("steward_page.least_chance")}</Heading>
      <Segmented
        label={t("steward_page.least_chance")}
        options={CHANCES.map((value) => ({ value, label: value ? `${value}%` : t("steward_page.always") }))}
        value={view.least_chance}
        onChange={(least_chance) => runCommand({ type: "set_auto_breakthrough", least_chance })}
      />
      <p className={styles.note}>{t("steward_page.chance_note")}</p>
      <Heading>{t("steward_page.rolls")}</Heading>
      <Segmented
        label={t("steward_page.rolls")}
        options={upTo(view.most_rolls + 1).map((value) => ({
          value,
          label: value ? String(value) : t("steward_page.bank"),
        }))}
        value={view.rolls}
        onChange={(rolls) => runCommand({ type: "set_unattended_rolls", rolls })}
      />
      <Heading>{t("steward_page.chances")}</Heading>
      <ul className={styles.disciples}>
        {view.disciples.map((row) => (
          <li key={row.figure.id} className={styles.card}>
            <Face figure={row.figure} note={row.note} />
            <Tag tone={row.marked ? "gain" : "accent-text"}>
              {t(row.marked ? "steward_page.will_try" : "steward_page.will_wait")}
            </Tag>
          </li>
        ))}
      </ul>
    </>
  );
}

export function AscendPage() {
  const t = useText();
  const view = useView("auto_ascend");
  if (!view) return null;
  return (
    <>
      <Heading>{t("steward_page.favourites")}</Heading>
      <Marks
        disciples={view.disciples}
        word={t("steward_page.favourite")}
        onMark={(disciple, favourite) => runCommand({ type: "set_favourite", disciple, favourite })}
      />
    </>
  );
}

export function RecruitPage() {
  const t = useText();
  const view = useView("auto_recruit");
  if (!view) return null;
  const set = (grade: number, share: number) => runCommand({ type: "set_auto_recruit", grade, share });
  return (
    <>
      {view.next_in && (
        <>
          <Heading>{t("candidates.prefer")}</Heading>
          <Segmented
            label={t("candidates.prefer")}
            options={[
              { value: null, label: t("candidates.first") },
              ...KNACKS.map((value) => ({ value, label: t(`quirk_knack.${value}`) })),
            ]}
            value={view.prefers}
            onChange={(knack) => runCommand({ type: "prefer_recruits", knack })}
          />
          <p className={styles.note}>{view.next_in}</p>
        </>
      )}
      <Heading>{t("steward_page.grade")}</Heading>
      {view.grades.map(({ name, about, price }, grade) => (
        <Tile key={name} picked={grade === view.grade} onClick={() => set(grade, view.share)}>
          <GradeTag grade={grade}>{name}</GradeTag>
          <small className={styles.grow}>{about}</small>
          {grade === view.choice && <Tag tone="gain">{t("steward_page.choice")}</Tag>}
          <Art src={iconArt("qi")} size={20} />
          {price}
        </Tile>
      ))}
      <Heading>{t("steward_page.share")}</Heading>
      <Segmented
        label={t("steward_page.share")}
        options={shareOptions(view.share)}
        value={view.share}
        onChange={(share) => set(view.grade, share)}
      />
      <p className={styles.note}>{t("steward_page.share_note")}</p>
    </>
  );
}

export function AssignPage() {
  const t = useText();
  const view = useView("auto_assign");
  if (!view) return null;
  const { purpose, students, hermits } = view;
  const set = (changes: Partial<SetAutoAssign>) =>
    runCommand({ type: "set_auto_assign", purpose, students, hermits, ...changes });
  const solve = async () => {
    await runCommand({ type: "set_steward", steward: "auto_assign", on: true });
    if (await set({})) toast(t("steward_page.solving"));
  };
  const counts = upTo(view.seats + 1).map((value) => ({ value, label: String(value) }));
  return (
    <>
      <Heading>{t("steward_page.purpose")}</Heading>
      <Segmented
        label={t("steward_page.purpose")}
        options={view.purposes}
        value={purpose}
        onChange={(chosen) => set({ purpose: chosen })}
      />
      <div className={styles.row}>
        <Art src={iconArt("study")} size={26} />
        {t("steward_page.students")}
        <Select
          label={t("steward_page.students")}
          options={counts}
          value={students}
          onChange={(count) => set({ students: count })}
        />
        <Art src={iconArt("seclusion")} size={26} />
        {t("steward_page.hermits")}
        <Select
          label={t("steward_page.hermits")}
          options={counts}
          value={hermits}
          onChange={(count) => set({ hermits: count })}
        />
        <span className={styles.grow} />
        <Button tone="gold" onClick={solve}>
          {t("steward_page.solve")}
        </Button>
      </div>
      <Heading>{t("steward_page.pins")}</Heading>
      <Marks
        disciples={view.disciples}
        word={t("steward_page.pinned")}
        onMark={(disciple, pinned) => runCommand({ type: "set_pinned", disciple, pinned })}
      />
    </>
  );
}

function Marks(props: {
  disciples: DiscipleRow[];
  word: string;
  onMark: (disciple: number, on: boolean) => void;
}) {
  return (
    <div className={styles.disciples}>
      {props.disciples.map((row) => (
        <Tile
          key={row.figure.id}
          picked={row.marked}
          onClick={() => props.onMark(row.figure.id, !row.marked)}
        >
          <Face figure={row.figure} note={row.note} />
          {row.marked && <Tag tone="accent-text">{props.word}</Tag>}
        </Tile>
      ))}
    </div>
  );
}
