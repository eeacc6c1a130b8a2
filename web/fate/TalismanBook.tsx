// The collection of talismans, and the scroll where one is equipped and strengthened.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { TalismansView } from "../generated/types";
import { Art, Button, GradeTag, Heading, Meter, runCommand, ScrollCard, ScrollTitle, Tile } from "../ui";
import { play } from "../ui/sound";
import { Sigil } from "./art/things";
import lists from "./Lists.module.css";
import { Cost, Note, Row } from "./parts";
import styles from "./Talismans.module.css";

export function TalismanBook({ view, onPick }: { view: TalismansView; onPick: (id: string) => void }) {
  const t = useText();
  const book = [...view.book].sort((a, b) => Math.sign(b.level) - Math.sign(a.level));
  return (
    <div className={lists.sheet}>
      <Heading
        aside={
          <Button small onClick={() => runCommand({ type: "equip_talismans", talismans: view.best })}>
            {t("fate_tab.talismans.best")}
          </Button>
        }
      >
        {t("fate_tab.talismans.equipped", { count: view.equipped.length, slots: view.slots })}
      </Heading>
      <div className={styles.book}>
        {book.map(({ id, name, grade, grade_name, level }) => (
          <Tile
            key={id}
            picked={id === view.picked.face.id}
            data-owned={level > 0}
            onClick={() => onPick(id)}
          >
            {level ? <Sigil id={id} size={38} /> : <Art src={iconArt("lock")} size={24} />}
            <span>
              {name}
              <small style={{ color: `var(--grade-${grade})` }}>
                {grade_name} {level > 0 && t("fate_tab.talismans.level", { level })}{" "}
                {view.equipped.includes(id) && <em>{t("fate_tab.talismans.worn")}</em>}
              </small>
            </span>
          </Tile>
        ))}
      </div>
    </div>
  );
}

export function TalismanScroll({ view }: { view: TalismansView }) {
  const t = useText();
  const { equipped, slots, book, picked } = view;
  const { face, effect, copies, ink, price } = picked;
  const equip = (talismans: string[]) => runCommand({ type: "equip_talismans", talismans });
  const without = (id: string) => equipped.filter((each) => each !== id);
  const strengthen = async () =>
    (await runCommand({ type: "strengthen_talisman", talisman: face.id })) && play("chime");
  return (
    <ScrollCard label={face.name}>
      <ScrollTitle
        picture={<Sigil id={face.id} size={50} />}
        title={face.name}
        caption={<GradeTag grade={face.grade}>{face.grade_name}</GradeTag>}
      />
      <p className={styles.effect}>{effect}</p>
      {face.level === 0 ? (
        <Note>{t("fate_tab.talismans.unknown")}</Note>
      ) : (
        <>
          <Row>
            {equipped.includes(face.id) ? (
              <Button onClick={() => equip(without(face.id))}>{t("fate_tab.talismans.remove")}</Button>
            ) : equipped.length < slots ? (
              <Button tone="gold" onClick={() => equip([...equipped, face.id])}>
                {t("fate_tab.talismans.equip")}
              </Button>
            ) : (
              book
                .filter(({ id }) => equipped.includes(id))
                .map(({ id, name }) => (
                  <Button key={id} onClick={() => equip([...without(id), face.id])}>
                    {t("fate_tab.talismans.replace", { name })}
                  </Button>
                ))
            )}
          </Row>
          <Heading aside={t("fate_tab.talismans.level", { level: face.level })}>
            {t("fate_tab.talismans.merging")}
          </Heading>
          {copies && <Meter label={t("fate_tab.talismans.merging")} {...copies} />}
          <Note>
            {copies ? t("fate_tab.talismans.copies", { copies: copies.text }) : t("fate_tab.talismans.top")}
          </Note>
          <Heading aside={t("fate_tab.talismans.inked", { count: ink })}>
            {t("fate_tab.talismans.strengthen")}
          </Heading>
          {price ? (
            <>
              <Note>{picked.strengthened}</Note>
              <Cost items={price} />
              <Row>
                <Button
                  tone={price.some(({ short }) => short) ? "plain" : "gold"}
                  data-repeats
                  onClick={strengthen}
                >
                  {t("fate_tab.talismans.strengthen")}
                </Button>
              </Row>
            </>
          ) : (
            <Note>{t("fate_tab.talismans.strongest")}</Note>
          )}
        </>
      )}
    </ScrollCard>
  );
}
