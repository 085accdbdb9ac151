import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

export interface Question {
  label: string;
  question: string;
  means: string;
  /** The label of the button that changes nothing. */
  keep?: string;
  /** Whether it is what we would advise. Otherwise the other button leads. */
  isAdvised?: boolean;
  onSure: () => void;
  children?: ComponentChildren;
}

export function Ask({ onClose, ...asked }: Question & { onClose: () => void }) {
  const sure = {
    label: asked.label,
    onClick() {
      asked.onSure();
      onClose();
    },
  };
  const keep = { label: asked.keep ?? t("seats-keep-waiting"), onClick: onClose };
  const [other, leading] = asked.isAdvised ? [keep, sure] : [sure, keep];
  return (
    <Dialog title={asked.question} onClose={onClose}>
      <p>{asked.means}</p>
      {asked.children}
      <div class="row fill">
        <Button {...other} />
        <Button {...leading} look="primary" data-first />
      </div>
    </Dialog>
  );
}

/** A button whose step cannot be undone, and so is taken only once the player is sure. */
export function AskFirst({ look, ...asked }: Question & { look?: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button label={asked.label} look={look} onClick={() => setAsking(true)} />
      {isAsking && <Ask {...asked} onClose={() => setAsking(false)} />}
    </>
  );
}
