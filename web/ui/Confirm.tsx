// The question before something that cannot be undone. Render it to open it.

import type { ComponentProps } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props extends Omit<ComponentProps<typeof Dialog>, "actions"> {
  cancel: string;
  confirm: string;
  onConfirm: () => void;
}

/** The harmless answer comes first, so it has the focus. */
export function Confirm({ cancel, confirm, onConfirm, ...dialog }: Props) {
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{cancel}</Button>
      <Button tone="danger" onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog actions={actions} {...dialog} />;
}
