import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

interface Props {
  label: string;
  question: string;
  means: string;
  onSure: () => void;
}

/** A button that gives up waiting for somebody, once the player is sure. */
export function AskFirst({ label, question, means, onSure }: Props) {
  const [isAsking, setAsking] = useState(false);
  const keep = () => setAsking(false);
  const giveUp = () => {
    onSure();
    keep();
  };
  return (
    <>
      <Button label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={keep}>
          <p>{means}</p>
          <div class="row fill">
            <Button label={label} onClick={giveUp} />
            <Button label={t("seats-keep-waiting")} look="primary" data-first onClick={keep} />
          </div>
        </Dialog>
      )}
    </>
  );
}
