// Starting at login. The system keeps this one, so it is not among the settings.

import { shell } from "../bridge";
import { useSurroundings, useText } from "../bridge/react";
import { Switch } from "../ui";

export function LoginSection() {
  const t = useText();
  const { starts_at_login, login_refused } = useSurroundings();
  return (
    <Switch
      label={t("settings.login")}
      hint={t(login_refused ? "settings.login_refused" : "settings.login_hint")}
      checked={starts_at_login}
      onChange={(on) => shell({ type: "start_at_login", on })}
    />
  );
}
