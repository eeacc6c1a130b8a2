// The sect's feng shui, which opens into what it means, the bedrock, and the rules of the realms reached.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { LayoutView } from "../generated/types";
import { Button, Dialog, Heading, Tag } from "../ui";

export function LayoutButton({ layout }: { layout: LayoutView }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const bedrock = t("mountain.bedrock", { amount: layout.bedrock });
  const fengShui = layout.feng_shui && t("mountain.feng_shui", { gain: layout.feng_shui });
  return (
    <>
      <Button small data-testid="layout" onClick={() => setOpen(true)}>
        {fengShui || t("mountain.layout")}
      </Button>
      {open && (
        <Dialog
          title={t("mountain.layout")}
          width={640}
          onClose={close}
          actions={<Button onClick={close}>{t("ui.close")}</Button>}
        >
          <div>
            <Heading>{bedrock}</Heading>
            <p>{t("mountain.bedrock_note")}</p>
            {fengShui && <Heading>{fengShui}</Heading>}
            {fengShui && <p>{t("mountain.feng_shui_note")}</p>}
            {layout.rules.map((rule) => (
              <div key={rule.realm}>
                <Heading aside={<Tag>{rule.realm}</Tag>}>{rule.name}</Heading>
                <p>{rule.text}</p>
              </div>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
