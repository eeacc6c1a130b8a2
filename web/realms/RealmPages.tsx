// The buttons between the pages of the Realm tab. There are none before the first heaven.

import { useText, useView } from "../bridge/react";
import { goAfresh } from "../panel/place";
import { PageButtons } from "../ui";

const PAGES = ["realm", "decrees", "tale"] as const;

export function RealmPages({
  page,
  className,
}: {
  page: (typeof PAGES)[number];
  className?: string | undefined;
}) {
  const t = useText();
  const header = useView("header");
  if (page === "realm" && !header?.heaven) return null;
  return (
    <div className={className}>
      <PageButtons
        label={t("realm_screen.pages")}
        options={PAGES.map((value) => ({ value, label: t(`tab.${value}`) }))}
        waiting={header?.ready ?? []}
        value={page}
        onChange={goAfresh}
      />
    </div>
  );
}
