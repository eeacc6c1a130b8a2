// Consecrating an artifact: new affixes appear line by line beside the old, and the player keeps one set.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { AffixSet } from "../generated/types";
import { Button, classes, Dialog, runCommand, Select } from "../ui";
import { play } from "../ui/sound";
import { Affixes } from "./Affixes";
import { Arena } from "./Arena";
import { PieceArt } from "./art/Piece";
import { Burst, powerOf } from "./Burst";
import { Cost, Note, Row } from "./parts";
import { celebrate, useShow } from "./useShow";
import styles from "./Vault.module.css";

export function Consecration({ piece, onClose }: { piece: number; onClose: () => void }) {
  const t = useText();
  const { view, show, runShow } = useShow("fate_vault", { kind: "artifact", piece });
  const [hold, setHold] = useState<number | null>(null);
  const [coming, setComing] = useState<{ set: AffixSet; shown: number } | null>(null);
  if (view?.picked?.tile.id !== piece) return null;
  const { tile, now, offer, price, price_holding } = view.picked;
  const consecrate = () =>
    runShow({ type: "consecrate", piece, hold }, async ({ picked }, beat) => {
      const set = picked?.offer ?? now;
      setComing({ set, shown: 0 });
      await beat(700, "rising");
      for (const [index, { grade }] of set.affixes.entries()) {
        setComing({ set, shown: index + 1 });
        await beat(380, "chime", 1 + grade / 4);
      }
      return () => {
        setComing(null);
        celebrate(set.rarity);
      };
    });
  const keep = async (fresh: boolean) => {
    if (!(await runCommand({ type: "choose_affixes", piece, new: fresh }))) return;
    play("click");
    if (fresh) setHold(hold === null ? null : 0);
  };
  const fresh = coming?.set ?? offer;
  const holds = now.affixes.map(({ name }, value) => ({
    value,
    label: t("fate_tab.vault.hold_one", { name }),
  }));
  return (
    <Dialog title={tile.name} width={660} onClose={onClose}>
      <Arena show={show} className={styles.rite}>
        <div className={styles.sets}>
          <Affixes title={t("fate_tab.vault.old")} set={now} />
          <span className={classes(styles.relic, coming && styles.glowing)}>
            {offer && !coming && <Burst power={powerOf(offer.rarity)} />}
            <PieceArt form={tile.form} grade={tile.grade} size={92} />
          </span>
          {fresh ? (
            <Affixes title={t("fate_tab.vault.new")} set={fresh} shown={coming?.shown} />
          ) : (
            <Note>{t("fate_tab.vault.no_offer")}</Note>
          )}
          <Button disabled={!offer || show.playing} onClick={() => keep(false)}>
            {t("fate_tab.vault.keep_old")}
          </Button>
          <span />
          <Button disabled={!offer || show.playing} onClick={() => keep(true)}>
            {t("fate_tab.vault.keep_new")}
          </Button>
        </div>
        <Row>
          <Cost items={hold === null ? price : price_holding} />
        </Row>
        <Row>
          <Select<number | null>
            label={t("fate_tab.vault.hold")}
            options={[{ value: null, label: t("fate_tab.vault.hold_none") }, ...holds]}
            value={hold}
            onChange={setHold}
          />
          <Button tone="gold" onClick={consecrate}>
            {t("fate_tab.vault.consecrate")}
          </Button>
          <Button onClick={onClose}>{t("ui.close")}</Button>
        </Row>
      </Arena>
    </Dialog>
  );
}
