// The installed packs, and those that the sect has and this computer lacks.

import { useState } from "react";
import { ask } from "../bridge";
import { useText, useView } from "../bridge/react";
import type { ForgetPack, PackCard, RemovePack, SwitchPack } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Button, Confirm, classes, runRequest, Switch, toast } from "../ui";
import { Faults } from "./Faults";
import styles from "./Packs.module.css";
import { usePackPicture } from "./usePackPicture";

async function change(request: SwitchPack | RemovePack | ForgetPack) {
  const { refusal } = await ask(request);
  if (refusal) toast(refusal, "refusal");
}

export function PackList() {
  const t = useText();
  const view = useView("packs");
  if (!view) return null;
  if (!view.packs.length && !view.missing.length) return <p className={styles.aside}>{t("packs.none")}</p>;
  return (
    <ul className={styles.list}>
      {view.missing.map(({ id, title, is_used }) => (
        <li key={id} className={styles.missing} data-missing-pack={id}>
          <span>
            <bdi>{title}</bdi>
            <small>{t(is_used ? "packs.missing_used" : "packs.missing_unused")}</small>
          </span>
          {!is_used && (
            <Button small onClick={() => change({ type: "forget_pack", id })}>
              {t("packs.forget")}
            </Button>
          )}
        </li>
      ))}
      {view.packs.map((pack) => (
        <Installed key={pack.id} pack={pack} />
      ))}
    </ul>
  );
}

function Installed({ pack }: { pack: PackCard }) {
  const t = useText();
  const { id, name } = pack;
  const preview = usePackPicture(pack.preview?.key ?? null);
  const [removing, setRemoving] = useState(false);
  return (
    <li className={styles.pack} data-pack={id}>
      <span className={classes(styles.preview, !pack.on && styles.off)}>
        {preview ? <Art src={preview} /> : !pack.preview && <span aria-hidden="true">{[...name][0]}</span>}
      </span>
      <div className={styles.words}>
        <Switch
          label={name}
          hint={[pack.byline, pack.holds].filter(Boolean).join(" · ")}
          checked={pack.on}
          onChange={(on) => change({ type: "switch_pack", id, on })}
        />
        {pack.about && <p dir="auto">{pack.about}</p>}
        {pack.folder && <p className={styles.aside}>{t("packs.follows", { path: pack.folder })}</p>}
        {pack.faults.length > 0 && (
          <div role="alert" className={styles.trouble}>
            <p>{t(pack.readable ? "packs.last_good" : "packs.unreadable")}</p>
            <Faults faults={pack.faults} />
          </div>
        )}
        <div className={styles.buttons}>
          {pack.dresses && (
            <Button small tone="gold" onClick={() => goTo("island", "dress")}>
              {t("packs.dress")}
            </Button>
          )}
          {pack.decorates && (
            <Button small tone="gold" onClick={() => goTo("island", "decorate")}>
              {t("packs.decorate")}
            </Button>
          )}
          {pack.readable && (
            <Button small onClick={() => runRequest({ type: "share_pack", id })}>
              {t("packs.share")}
            </Button>
          )}
          <Button small onClick={() => setRemoving(true)}>
            {t("packs.remove")}
          </Button>
        </div>
      </div>
      {removing && (
        <Confirm
          title={t("packs.remove_title", { name })}
          onClose={() => setRemoving(false)}
          cancel={t("saves.cancel")}
          confirm={t("packs.remove")}
          onConfirm={() => {
            setRemoving(false);
            void change({ type: "remove_pack", id });
          }}
        >
          <p>{t("packs.remove_about")}</p>
        </Confirm>
      )}
    </li>
  );
}
