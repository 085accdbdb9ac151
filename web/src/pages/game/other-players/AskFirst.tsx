import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

interface Props {
  label: string;
  look?: string;
  question: string;
  means: string;
  /** The label of the button that changes nothing. */
  keep?: string;
  onSure: () => void;
  children?: ComponentChildren;
}

/** A button that gives up on somebody, once the player is sure. */
export function AskFirst({ label, look, question, means, keep, onSure, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const giveUp = () => {
    onSure();
    close();
  };
  return (
    <>
      <Button label={label} look={look} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <p>{means}</p>
          {children}
          <div class="row fill">
            <Button label={label} onClick={giveUp} />
            <Button
              label={keep ?? t("seats-keep-waiting")}
              look="primary"
              data-first
              onClick={close}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
