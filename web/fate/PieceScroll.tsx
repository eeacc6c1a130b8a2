// One pill or artifact in full, with all that can be done to it.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { PieceDetail, VaultView } from "../generated/types";
import { Button, Dialog, Heading, runCommand, ScrollCard, ScrollTitle, Select, Switch } from "../ui";
import { play } from "../ui/sound";
import { Affixes } from "./Affixes";
import { PieceArt } from "./art/Piece";
import { Consecration } from "./Consecration";
import lists from "./Lists.module.css";
import { Note, Row } from "./parts";
import { SalvageButton } from "./Sieve";
import styles from "./Vault.module.css";

export function PieceScroll({ view, onPick }: { view: VaultView; onPick: (piece: number) => void }) {
  const t = useText();
  const title = t(`fate_tab.page.${view.kind}`);
  return (
    <ScrollCard label={title} className={lists.narrow}>
      {view.picked ? (
        <Piece key={view.picked.tile.id} view={view} piece={view.picked} onPick={onPick} />
      ) : (
        <ScrollTitle title={title} caption={view.empty} />
      )}
      {view.kind === "pill" && <Heading>{t("fate_tab.vault.at_work", { count: view.working })}</Heading>}
      {view.at_work.length > 0 && (
        <div className={styles.working}>
          <Note>{view.at_work.join("\n")}</Note>
          <p className={styles.base}>{view.effects.join("\n")}</p>
        </div>
      )}
    </ScrollCard>
  );
}

function Piece({
  view,
  piece,
  onPick,
}: {
  view: VaultView;
  piece: PieceDetail;
  onPick: (piece: number) => void;
}) {
  const t = useText();
  const [dialog, setDialog] = useState<"compare" | "consecrate" | null>(null);
  const { id, form, name, grade, grade_name, locked } = piece.tile;
  const close = () => setDialog(null);
  const open = (which: typeof dialog) => {
    // Pick this piece, or a newer one could replace it while the dialog is open.
    onPick(id);
    setDialog(which);
  };
  const take = async () => (await runCommand({ type: "take_pill", piece: id })) && play("chime");
  const wearers = view.wearers.map((each) => ({ value: each.id, label: each.name }));
  return (
    <>
      <ScrollTitle picture={<PieceArt form={form} grade={grade} size={56} />} title={name} />
      <Affixes title={grade_name} set={piece.now} />
      {view.kind === "artifact" && (
        <Select<number | null>
          label={t("fate_tab.vault.wearer")}
          options={[{ value: null, label: t("fate_tab.vault.nobody") }, ...wearers]}
          value={piece.wearer}
          onChange={(disciple) => runCommand({ type: "wear_artifact", piece: id, disciple })}
        />
      )}
      <Switch
        label={t("fate_tab.vault.lock")}
        checked={locked}
        onChange={(locked) => runCommand({ type: "lock_piece", piece: id, locked })}
      />
      <Row>
        <Button
          small
          tone="gold"
          disabled={view.no_room !== ""}
          onClick={view.kind === "pill" ? take : () => open("consecrate")}
        >
          {t(`fate_tab.vault.${view.kind === "pill" ? "take" : piece.offer ? "pending" : "consecrate"}`)}
        </Button>
        <Button small disabled={view.pieces.length < 2} onClick={() => open("compare")}>
          {t("fate_tab.vault.compare")}
        </Button>
        {!locked && piece.wearer === null && (
          <SalvageButton
            label={t("fate_tab.vault.salvage")}
            count={1}
            note={view.salvage}
            command={{ type: "salvage_pieces", pieces: [id] }}
          />
        )}
      </Row>
      {view.no_room && <Note>{view.no_room}</Note>}
      {dialog === "consecrate" && <Consecration piece={id} onClose={close} />}
      {dialog === "compare" && <Comparison shelf={view} piece={piece} onClose={close} />}
    </>
  );
}

function Comparison({
  shelf,
  piece,
  onClose,
}: {
  shelf: VaultView;
  piece: PieceDetail;
  onClose: () => void;
}) {
  const t = useText();
  const others = shelf.pieces.filter(({ id }) => id !== piece.tile.id);
  const [rival, setRival] = useState(others[0]?.id ?? null);
  const other = useView("fate_vault", { kind: shelf.kind, rival })?.rival;
  const options = others.map(({ id, name, score, wearer }) => ({
    value: id,
    label: [name, score, wearer].filter(Boolean).join(" · "),
  }));
  return (
    <Dialog
      title={t("fate_tab.vault.compare")}
      width={600}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <Select<number | null>
        label={t("fate_tab.vault.rival")}
        options={options}
        value={rival}
        onChange={setRival}
      />
      <div className={styles.pair}>
        <Affixes title={piece.tile.name} set={piece.now} />
        {other && <Affixes title={other.tile.name} set={other.now} />}
      </div>
    </Dialog>
  );
}
