// A furnace that the player opens to reveal what it has made, and its shelf in the vault.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { PieceTile, VaultView } from "../generated/types";
import { Art, Button, classes, Heading, Meter, runCommand, Select, Tile } from "../ui";
import { play } from "../ui/sound";
import { Arena } from "./Arena";
import { PieceArt } from "./art/Piece";
import { Furnace } from "./art/things";
import { Burst, powerOf } from "./Burst";
import lists from "./Lists.module.css";
import { OddsButton } from "./Odds";
import { PieceScroll } from "./PieceScroll";
import { Cost, Note, Row } from "./parts";
import { SalvageButton, SieveDialog } from "./Sieve";
import { celebrate, useShow } from "./useShow";
import styles from "./Vault.module.css";

export function Vault({ kind }: { kind: VaultView["kind"] }) {
  const t = useText();
  const [piece, pick] = useState<number | null>(null);
  const [sifting, setSifting] = useState(false);
  const [shaking, setShaking] = useState(false);
  const [made, setMade] = useState<PieceTile | null>(null);
  const { view, show, runShow } = useShow("fate_vault", { kind, piece, sifting });
  if (!view) return null;
  const open = () =>
    runShow(
      { type: "open_furnace", kind },
      async ({ pieces }, beat) => {
        // The shelf has the best first.
        const best = pieces.find(({ id }) => view.pieces.every((old) => old.id !== id));
        setMade(null);
        setShaking(true);
        for (const pitch of [1, 1.15, 1.3, 1.5]) await beat(300, "rattle", pitch);
        return () => {
          setShaking(false);
          setMade(best ?? null);
          pick(best?.id ?? null);
          celebrate(best?.rarity ?? 0);
        };
      },
      { kind },
    );
  return (
    <>
      <Arena show={show}>
        <div className={styles.hearth}>
          <div className={styles.furnace}>
            <Furnace
              iron={kind === "artifact"}
              lit={view.firing !== null || view.unseen > 0}
              size={140}
              className={classes(shaking && styles.shaking)}
            />
            {made && made.id === view.picked?.tile.id && (
              <span className={styles.made}>
                <Burst power={powerOf(made.rarity)} />
                <PieceArt form={made.form} grade={made.grade} size={64} />
              </span>
            )}
          </div>
          <div className={lists.sheet}>
            {view.unseen > 0 && (
              <Row>
                <Button tone="gold" onClick={open}>
                  {t("fate_tab.vault.open", { count: view.unseen })}
                </Button>
              </Row>
            )}
            <Firing view={view} />
          </div>
        </div>
        <div className={lists.sheet}>
          <Heading
            aside={
              <>
                {view.unwanted > 0 && (
                  <SalvageButton
                    label={t("fate_tab.vault.salvage_unwanted", { count: view.unwanted })}
                    count={view.unwanted}
                    note={view.salvage}
                    command={{ type: "salvage_unwanted", kind }}
                  />
                )}
                <Button small onClick={() => setSifting(true)}>
                  {t("fate_tab.vault.filter")}
                </Button>
                <OddsButton
                  tables={["affix_grades", `${kind}_affix_counts`, `${kind}_affixes`]}
                  title={`fate_tab.page.${kind}`}
                />
              </>
            }
          >
            {t("fate_tab.vault.shelf", { room: view.room })}
          </Heading>
          {view.pieces.length === 0 && <Note>{view.empty}</Note>}
          <div className={styles.shelf}>
            {view.pieces.map(({ id, form, name, grade, grade_name, score, locked, wanted, wearer }) => (
              <Tile
                key={id}
                picked={id === view.picked?.tile.id}
                data-wanted={wanted}
                onClick={() => pick(id)}
              >
                <PieceArt form={form} grade={grade} size={36} />
                <span>
                  {name}
                  <small style={{ color: `var(--grade-${grade})` }}>
                    {grade_name} · {score}
                  </small>
                  {(wearer || !wanted) && <small>{wearer ?? t("fate_tab.vault.unwanted")}</small>}
                </span>
                {locked && (
                  <span role="img" aria-label={t("fate_tab.vault.locked")}>
                    <Art src={iconArt("lock")} size={20} />
                  </span>
                )}
              </Tile>
            ))}
          </div>
        </div>
        {sifting && view.choices && (
          <SieveDialog view={view} choices={view.choices} onClose={() => setSifting(false)} />
        )}
      </Arena>
      <PieceScroll view={view} onPick={pick} />
    </>
  );
}

function Firing({ view: { forms, firing, closed } }: { view: VaultView }) {
  const t = useText();
  const [chosen, choose] = useState("");
  const form = forms.find(({ id }) => id === chosen) ?? forms[0];
  if (firing)
    return (
      <div className={styles.firing}>
        {firing.text}
        <Meter label={firing.text} share={firing.share} tone="accent" />
      </div>
    );
  if (!form) return <div className={styles.firing}>{closed}</div>;
  const start = async () => (await runCommand({ type: "start_firing", form: form.id })) && play("swish");
  return (
    <div className={styles.firing}>
      <Select
        label={t("fate_tab.vault.form")}
        options={forms.map(({ id, name, note }) => ({ value: id, label: `${name} · ${note}` }))}
        value={form.id}
        onChange={choose}
      />
      <Cost items={form.price} />
      <Button small tone={form.price.some(({ short }) => short) ? "plain" : "gold"} onClick={start}>
        {t("fate_tab.vault.start")}
      </Button>
    </div>
  );
}
