// A guest's page in the book: their story so far, the latest chapter first, or their one visit.

import { useText } from "../bridge/react";
import type { GuestPage } from "../generated/types";
import { Heading, ScrollCard, ScrollTitle } from "../ui";
import { Portrait } from "./Portrait";
import styles from "./Visitors.module.css";

export function GuestScroll({ page }: { page: GuestPage | null }) {
  const t = useText();
  if (!page)
    return (
      <ScrollCard label={t("tab.visitors")}>
        <p>{t("visitors.book.blank")}</p>
      </ScrollCard>
    );
  return (
    <ScrollCard key={page.id} label={page.name}>
      <ScrollTitle picture={<Portrait visitor={page.id} size={56} />} title={page.name} caption={page.note} />
      {page.entries.toReversed().map(({ title, says, parting }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the scroll holds no control by which a keyboard could move it
        <div key={says} tabIndex={0} data-testid="guest-entry" className={styles.entry}>
          {title && <Heading>{title}</Heading>}
          <p>{says}</p>
          <p className={styles.parting}>{parting}</p>
        </div>
      ))}
    </ScrollCard>
  );
}
