// Who is away and who could go. One disciple is sent with their own button, and many by ticking them.

import { useEffect, useRef, useState } from "react";
import { useText, useView } from "../bridge/react";
import { Changes } from "../disciples/OrderGain";
import { Portrait } from "../disciples/Portrait";
import type { ExpeditionsView, Traveller } from "../generated/types";
import { Button, Heading, runCommand, ScrollCard, Select, Tag } from "../ui";
import { play } from "../ui/sound";
import { OddsButton } from "./Odds";
import styles from "./Party.module.css";

const GROUPS = {
  suited: (each: Traveller) => each.suited,
  work: (each: Traveller) => each.duty === "work",
  study: (each: Traveller) => each.duty === "study",
  all: () => true,
  none: () => false,
};
type Group = keyof typeof GROUPS;

export function Party({ view: { travellers, destination, tables, map } }: { view: ExpeditionsView }) {
  const t = useText();
  const [ticked, setTicked] = useState<number[]>([]);
  const atHome = travellers.filter(({ share }) => share === null);
  const disciples = atHome.map(({ who }) => who.id).filter((id) => ticked.includes(id));
  const toggle = (id: number) =>
    setTicked(disciples.includes(id) ? disciples.filter((each) => each !== id) : [...disciples, id]);
  const send = async () => {
    if (!(await runCommand({ type: "send_party", disciples, destination }))) return;
    setTicked([]);
    play("swish");
  };
  return (
    <ScrollCard label={t("tab.disciples")}>
      <Heading aside={<OddsButton tables={tables} title="fate_tab.page.expeditions" />}>
        {t("tab.disciples")}
      </Heading>
      {map && (
        <div className={styles.many}>
          <Select<Group | null>
            label={t("fate_tab.expeditions.tick")}
            options={[
              { value: null, label: t("fate_tab.expeditions.tick") },
              ...(Object.keys(GROUPS) as Group[]).map((value) => ({
                value,
                label: t(`fate_tab.expeditions.tick_${value}`),
              })),
            ]}
            value={null}
            onChange={(group) => group && setTicked(atHome.filter(GROUPS[group]).map(({ who }) => who.id))}
          />
          <Button
            small
            tone={disciples.length ? "gold" : "plain"}
            aria-disabled={!disciples.length}
            onClick={send}
          >
            {t("fate_tab.expeditions.send_party", { count: disciples.length })}
          </Button>
          <p data-testid="party-absence">
            {disciples.length > 0 && <Absence disciples={disciples} destination={destination} />}
          </p>
        </div>
      )}
      <ul className={styles.party}>
        {travellers.map((traveller) => (
          <Member
            key={traveller.who.id}
            traveller={traveller}
            destination={destination}
            ticked={map ? disciples.includes(traveller.who.id) : null}
            onTick={toggle}
          />
        ))}
      </ul>
    </ScrollCard>
  );
}

function Absence(party: { disciples: number[]; destination: string }) {
  const t = useText();
  const view = useView("fate_party", party);
  return <Changes lead={t("fate_tab.expeditions.while_away")} lines={view?.lines ?? []} />;
}

/** A preview plays a copy of the sect, so only the rows in sight ask for theirs. */
function OwnAbsence({ disciple, destination }: { disciple: number; destination: string }) {
  const line = useRef<HTMLElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => setInSight(!!changes.at(-1)?.isIntersecting));
    if (line.current) watcher.observe(line.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <small ref={line} className={styles.absence} data-testid="absence">
      {inSight && <Absence disciples={[disciple]} destination={destination} />}
    </small>
  );
}

interface MemberProps {
  traveller: Traveller;
  destination: string;
  /** Null until many can be sent at once. */
  ticked: boolean | null;
  onTick: (disciple: number) => void;
}

function Member({
  traveller: { who, note, share, suited, prize },
  destination,
  ticked,
  onTick,
}: MemberProps) {
  const t = useText();
  const [asked, setAsked] = useState(false);
  const isHome = share === null;
  const act = async () => {
    setAsked(!isHome && !asked);
    if (!isHome && !asked) return;
    const done = isHome
      ? runCommand({ type: "send_on_expedition", disciple: who.id, destination })
      : runCommand({ type: "recall_expedition", disciple: who.id });
    if (await done) play("swish");
  };
  return (
    <li data-traveller={who.id}>
      {ticked !== null && (
        <input
          type="checkbox"
          aria-label={who.name}
          checked={ticked}
          disabled={!isHome}
          onChange={() => onTick(who.id)}
        />
      )}
      <Portrait look={who.look} size={34} />
      <p>
        {who.name} {suited && <Tag tone="gain">{t("fate_tab.expeditions.suited")}</Tag>}
        <small>{note}</small>
      </p>
      <Button
        small
        tone={isHome ? "gold" : asked ? "danger" : "plain"}
        onClick={act}
        onBlur={() => setAsked(false)}
      >
        {t(`fate_tab.expeditions.${isHome ? "send" : asked ? "sure" : "recall"}`)}
      </Button>
      {prize && <small className={styles.prize}>{prize}</small>}
      {isHome && <OwnAbsence disciple={who.id} destination={destination} />}
    </li>
  );
}
