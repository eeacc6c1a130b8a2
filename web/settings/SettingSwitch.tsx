// A switch for one setting that is on or off.

import { useSettings, useText } from "../bridge/react";
import type { MessageKey, Settings } from "../generated/types";
import { Switch } from "../ui";
import { changeSettings } from "./change";

type OnOrOff = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingSwitch({
  name,
  label,
  hint,
}: {
  name: OnOrOff;
  label: MessageKey;
  hint?: MessageKey;
}) {
  const t = useText();
  return (
    <Switch
      label={t(label)}
      {...(hint && { hint: t(hint) })}
      checked={useSettings()[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}
