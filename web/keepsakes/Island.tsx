// The island screen: decorate it, dress the companions, and browse the keepsakes.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import { MissingDialog } from "../packs/looks/MissingDialog";
import { goTo, usePicked } from "../panel/place";
import { Backdrop, Button, PageButtons, runCommand, Select } from "../ui";
import { Collection } from "./Collection";
import { Decorations, packDecorations } from "./Decorations";
import styles from "./Island.module.css";
import { NameDialog } from "./NameDialog";
import { PortraitDialog } from "./PortraitDialog";
import { Scene } from "./Scene";
import { useCollection } from "./useCollection";
import { Wardrobe } from "./Wardrobe";

const PAGES = ["decorate", "dress", "collection"] as const;

export function Island() {
  const t = useText();
  const [view, collection] = [useView("island"), useCollection()];
  const asked = usePicked("island");
  const page = PAGES.find((each) => each === asked) ?? "decorate";
  const [picked, setPicked] = useState<string | null>(null);
  const [dialog, setDialog] = useState<"name" | "portrait" | "missing" | null>(null);
  if (!view || !collection) return null;

  const pages = (
    <PageButtons
      label={t("island_screen.pages")}
      options={PAGES.map((value) => ({ value, label: t(`island_screen.${value}`) }))}
      value={page}
      onChange={(value) => goTo("island", value)}
    />
  );
  if (page === "collection") return <Collection view={collection} pages={pages} />;
  const { cards } = collection;
  const { cards: offered, islands, island, missing } = view.from_packs;
  const close = () => setDialog(null);
  return (
    <Backdrop columns="minmax(0, 1fr) 350px">
      <div className={styles.column}>
        <div className={styles.row}>
          {pages}
          {missing.length > 0 && (
            <Button small onClick={() => setDialog("missing")}>
              {t("pack_looks.missing", { count: missing.length })}
            </Button>
          )}
        </div>
        <Scene
          view={view}
          nameOf={(keepsake) =>
            [...cards, ...packDecorations(view)].find(({ id }) => id === keepsake)?.name ?? ""
          }
          picked={page === "decorate" ? picked : null}
          onPick={setPicked}
        />
        <div className={styles.tools}>
          {view.reached.length + islands.length > 1 && (
            <Select<number | string | null>
              label={t("island_screen.which")}
              options={[
                { value: null, label: t("island_screen.latest") },
                ...view.reached.map((label, index) => ({ value: index + 1, label })),
                ...islands.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={island ?? view.chosen}
              onChange={(chosen) =>
                runCommand(
                  typeof chosen === "string"
                    ? { type: "choose_pack_island", ref: chosen }
                    : { type: "choose_island", realm: chosen },
                )
              }
            />
          )}
          <Button onClick={() => setDialog("name")}>{t("island_screen.name")}</Button>
          <Button onClick={() => setDialog("portrait")}>{t("portrait.take")}</Button>
        </div>
      </div>
      {page === "decorate" ? (
        <Decorations view={view} cards={cards} picked={picked} onPick={setPicked} />
      ) : (
        <Wardrobe companions={view.companions} cards={cards} offered={offered} />
      )}
      {dialog === "name" && <NameDialog current={view.home.name} onClose={close} />}
      {dialog === "portrait" && <PortraitDialog view={view} onClose={close} />}
      {dialog === "missing" && <MissingDialog missing={missing} onClose={close} />}
    </Backdrop>
  );
}
