import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../lib/useAttempt";
import { t } from "../lib/words";
import { Alert } from "./Alert";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** Something that cannot be undone, and so is done only once the player is sure. */
export interface Confirmation {
  label: string;
  question: string;
  means?: string;
  /** The label of the button that changes nothing. */
  keep?: string;
  /** That button leads, unless this is what we would advise. A grave one's own button warns. */
  weight?: "advised" | "grave";
  /** The dialog stays until this has ended, and shows its failure. */
  onSure: () => unknown;
  children?: ComponentChildren;
}

export function Confirm({ onClose, weight, ...asked }: Confirmation & { onClose: () => void }) {
  const { attempt, isBusy, error } = useAttempt();
  async function goAhead() {
    await asked.onSure();
    onClose();
  }
  const sure = {
    label: asked.label,
    look: weight === "grave" ? "grave" : undefined,
    "aria-busy": isBusy,
    onClick: () => attempt(goAhead),
  };
  const keep = { label: asked.keep ?? t("common-cancel"), onClick: onClose };
  const [other, leading] = weight === "advised" ? [keep, sure] : [sure, keep];
  return (
    <Dialog title={asked.question} onClose={onClose}>
      {asked.means && <p>{asked.means}</p>}
      {asked.children}
      <Alert text={error} />
      <div class="row fill">
        <Button {...other} />
        <Button {...leading} look="primary" data-first />
      </div>
    </Dialog>
  );
}

export function ConfirmButton({ look, ...asked }: Confirmation & { look?: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button label={asked.label} look={look} onClick={() => setAsking(true)} />
      {isAsking && <Confirm {...asked} onClose={() => setAsking(false)} />}
    </>
  );
}
