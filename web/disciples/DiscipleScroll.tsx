// The scroll of one disciple: who they are, above one of four pages.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard, DiscipleDetail } from "../generated/types";
import { goTo } from "../panel/place";
import {
  Art,
  Button,
  ElementTag,
  GradeTag,
  runCommand,
  ScrollCard,
  ScrollTitle,
  Segmented,
  Tag,
  Tooltip,
} from "../ui";
import styles from "./DiscipleScroll.module.css";
import { Duties } from "./Duties";
import { Nature } from "./Nature";
import { Portrait } from "./Portrait";
import { playPat } from "./patSound";
import { Rename } from "./Rename";
import { TalentTree } from "./TalentTree";
import { Training } from "./Training";
import { useReaction } from "./useReaction";

const PAGES = ["training", "duty", "tree", "nature"] as const;

interface Props {
  disciple: DiscipleCard;
  detail: DiscipleDetail;
  companion: boolean;
  onAscend: () => void;
}

export function DiscipleScroll({ disciple, detail, companion, onAscend }: Props) {
  const t = useText();
  const [page, setPage] = useState<(typeof PAGES)[number]>("training");
  const [renaming, setRenaming] = useState(false);
  const { id, favourite } = disciple;
  const { quirk } = detail.talents;
  const [reaction, react] = useReaction(id);
  const pat = async () => {
    if (!(await runCommand({ type: "pat", disciple: id }))) return;
    playPat(id);
    react("petted");
  };
  const waiting = { training: disciple.awaits, duty: false, tree: detail.talents.can_learn, nature: false };
  return (
    <ScrollCard label={disciple.name}>
      <ScrollTitle
        picture={<Portrait look={disciple.look} size={56} />}
        title={disciple.name}
        caption={
          <>
            <GradeTag grade={disciple.look.grade}>{disciple.grade}</GradeTag>{" "}
            <ElementTag element={disciple.look.element}>
              {t("disciple_screen.root", { element: disciple.root })}
            </ElementTag>{" "}
            {quirk && <Tag tone="accent-text">{quirk.name}</Tag>}
          </>
        }
        aside={
          <Button small onClick={() => setRenaming(true)}>
            {t("disciple_screen.rename")}
          </Button>
        }
      />
      <div className={styles.fondness}>
        <Button
          small
          data-repeats
          aria-label={t("disciple_screen.pat_name", { name: disciple.name })}
          onClick={pat}
        >
          <Art src={iconArt("pat")} size={18} />
          {t("disciple_screen.pat")}
        </Button>
        <Tooltip tip={t("disciple_screen.favourite_hint")}>
          <Button
            small
            aria-pressed={favourite}
            onClick={() => runCommand({ type: "set_favourite", disciple: id, favourite: !favourite })}
          >
            <Art src={iconArt("favourite")} size={18} />
            {t("disciple_screen.favourite")}
          </Button>
        </Tooltip>
        {companion && (
          <Button small onClick={() => goTo("companions", String(id))}>
            <Art src={iconArt("companions")} size={16} />
            {t("companion.their_page")}
          </Button>
        )}
        {detail.pinned !== null && (
          <Tooltip tip={t("disciple_screen.pin_hint")}>
            <Button
              small
              aria-pressed={detail.pinned}
              onClick={() => runCommand({ type: "set_pinned", disciple: id, pinned: !detail.pinned })}
            >
              <Art src={iconArt("lock")} size={16} />
              {t("disciple_screen.pin")}
            </Button>
          </Tooltip>
        )}
      </div>
      <Segmented
        label={t("disciple_screen.pages")}
        options={PAGES.map((value) => ({
          value,
          label: t(`disciple_screen.page.${value}`) + (waiting[value] ? " !" : ""),
        }))}
        value={page}
        onChange={setPage}
      />
      {page === "training" && (
        <Training
          disciple={disciple}
          training={detail.training}
          reaction={reaction}
          react={react}
          onAscend={onAscend}
        />
      )}
      {page === "duty" && <Duties disciple={disciple} detail={detail} />}
      {page === "tree" && <TalentTree disciple={id} talents={detail.talents} />}
      {page === "nature" && <Nature disciple={id} talents={detail.talents} />}
      {renaming && <Rename key={id} disciple={disciple} onClose={() => setRenaming(false)} />}
    </ScrollCard>
  );
}
