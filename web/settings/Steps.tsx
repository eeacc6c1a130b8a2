// A choice among a few numbers. A different value from the settings file is added to them.

import { Segmented } from "../ui";

interface Props {
  label: string;
  steps: readonly number[];
  unit?: string;
  disabled?: boolean;
  value: number;
  onChange: (value: number) => void;
}

export function Steps({ steps, unit = "", disabled = false, ...rest }: Props) {
  const values = [...new Set([...steps, rest.value])].sort((a, b) => a - b);
  return (
    <Segmented options={values.map((value) => ({ value, label: `${value}${unit}`, disabled }))} {...rest} />
  );
}
