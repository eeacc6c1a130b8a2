// Turns a key press into the shell's spelling of a hotkey, and that into the names on this keyboard.

type Press = Pick<KeyboardEvent, "ctrlKey" | "altKey" | "shiftKey" | "metaKey" | "code" | "keyCode">;

/**
 * Returns null for a press that cannot be a hotkey. macOS registers keys by position, and other systems by
 * letter.
 */
export function hotkeyOf(press: Press, platform: string): string | null {
  const byPlace = /^(?:Key|Digit)(.)$|^(F(?:[1-9]|1[0-2]))$/.exec(press.code);
  const byLetter = platform.startsWith("Mac") ? undefined : /[A-Z]/.exec(String.fromCharCode(press.keyCode));
  const key = byLetter?.[0] ?? byPlace?.[1] ?? byPlace?.[2];
  if (!key || !(press.ctrlKey || press.altKey || press.metaKey)) return null;
  const held = [
    press.ctrlKey && "Ctrl",
    press.altKey && "Alt",
    press.shiftKey && "Shift",
    press.metaKey && "Meta",
  ];
  return [...held.filter(Boolean), key].join("+");
}

export function keyNames(hotkey: string, platform: string): string {
  const names: Record<string, string> = platform.startsWith("Mac")
    ? { Ctrl: "Control", Alt: "Option", Meta: "Command" }
    : { Meta: platform.startsWith("Win") ? "Win" : "Super" };
  return hotkey
    .split("+")
    .map((key) => names[key] ?? key)
    .join(" + ");
}
