import type { ComponentChildren } from "preact";
import { useAttempt } from "../../lib/useAttempt";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

interface Props {
  title: string;
  yes: string;
  no?: string;
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a step that cannot be undone. */
export function Confirm({ title, yes, no, act, onClose, children }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Alert text={error} />
      <div class="row fill">
        <Button label={no ?? t("common-cancel")} data-first onClick={onClose} />
        <Button
          label={yes}
          look="grave"
          aria-busy={isBusy}
          onClick={() => attempt(() => act().then(onClose))}
        />
      </div>
    </Dialog>
  );
}
