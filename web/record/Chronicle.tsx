// The chronicle page: what happened, by day, with a search, topics and pages.

import { useEffect, useState } from "react";
import { iconArt } from "../art/icons";
import { onEvents } from "../bridge";
import { useText, useView } from "../bridge/react";
import type { ChronicleLine, ChronicleRow, ReadChronicle } from "../generated/types";
import { Art, Button, classes, Heading, Segmented, TextField } from "../ui";
import styles from "./Chronicle.module.css";
import { Blank, Trouble, Unread } from "./Notices";
import { ExportButton, Pages } from "./Pages";
import { useHistory } from "./useHistory";

const TOPICS = ["realm", "disciples", "halls", "fate", "feats", "games"] as const;
const LONGEST_SEARCH = 80;
const NEWS_EVERY_MS = 3000;

type Topic = (typeof TOPICS)[number] | null;
type Start = NonNullable<ReadChronicle["before"]>;

export function Chronicle() {
  const t = useText();
  const view = useView("record");
  const news = useNews();
  const [search, setSearch] = useState("");
  const [topic, setTopic] = useState<Topic>(null);
  const [starts, setStarts] = useState<Start[]>([]);
  const before = starts.at(-1) ?? null;
  const { answer, refusal, stale, again } = useHistory(
    { type: "read_chronicle", search, topic, before },
    view ? `${view.stamp} ${before || search ? "" : news}` : undefined,
  );
  const older = answer?.older;
  const turnBack = () => older && !stale && setStarts([...starts, older]);
  return (
    <Pages
      page="chronicle"
      tools={
        <>
          <div className={styles.search}>
            <TextField
              type="search"
              label={t("record.search")}
              placeholder={t("record.search")}
              maxLength={LONGEST_SEARCH}
              value={search}
              onChange={(text) => {
                setSearch(text);
                setStarts([]);
              }}
            />
          </div>
          <ExportButton part="chronicle" />
        </>
      }
    >
      <div className={styles.bar}>
        <Segmented<Topic>
          label={t("record.show")}
          options={[
            { value: null, label: t("record.everything") },
            ...TOPICS.map((value) => ({ value, label: t(`record.topic.${value}`) })),
          ]}
          value={topic}
          onChange={(value) => {
            setTopic(value);
            setStarts([]);
          }}
        />
        <Button small data-repeats disabled={!before} onClick={() => setStarts(starts.slice(0, -1))}>
          {t("record.newer")}
        </Button>
        <small role="status">
          {stale ? t("record.looking") : t("record.page", { number: starts.length + 1 })}
        </small>
        <Button small data-repeats disabled={!older} onClick={turnBack}>
          {t("record.older")}
        </Button>
      </div>
      <Trouble text={answer?.trouble} />
      {!answer ? (
        <Unread refusal={refusal} retry={again} />
      ) : answer.days.length ? (
        <section
          key={`${before} ${topic} ${search}`}
          aria-label={t("record.entries")}
          className={styles.days}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
          tabIndex={0}
        >
          {answer.days.map((day) => (
            <div key={day.rows[0]?.lines[0]?.number}>
              <Heading aside={day.age}>{day.date}</Heading>
              <ol className={styles.rows}>
                {day.rows.map((row) => (
                  <Row key={row.lines.at(-1)?.number} row={row} />
                ))}
              </ol>
            </div>
          ))}
        </section>
      ) : search.trim() || topic ? (
        <Blank title={t("record.empty.unfound")} text={t("record.empty.search")} />
      ) : (
        <Blank title={t("record.empty.blank")} text={t("record.empty.chronicle")} />
      )}
    </Pages>
  );
}

function Row({ row }: { row: ChronicleRow }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [latest, ...rest] = row.lines as [ChronicleLine, ...ChronicleLine[]];
  return (
    <li className={classes(styles.row, row.great && styles.great)}>
      <time>{latest.time}</time>
      <span className={styles.medal}>
        <Art src={iconArt(row.icon)} size={22} />
      </span>
      <p>
        <span>{latest.text}</span>
        {rest.length > 0 && (
          <button type="button" className={styles.more} aria-expanded={open} onClick={() => setOpen(!open)}>
            {t("record.more", { count: rest.length })}
          </button>
        )}
      </p>
      {open && (
        <ol className={styles.folded}>
          {rest.map((line) => (
            <li key={line.number}>
              <time>{line.time}</time>
              {line.text}
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

/** A counter that rises soon after a notable event, and only once for a burst of them. */
function useNews(): number {
  const [news, setNews] = useState(0);
  useEffect(() => {
    let timer: number | undefined;
    const stop = onEvents((events) => {
      if (!events.some(({ headline }) => headline)) return;
      timer ??= window.setTimeout(() => {
        timer = undefined;
        setNews((count) => count + 1);
      }, NEWS_EVERY_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return news;
}
