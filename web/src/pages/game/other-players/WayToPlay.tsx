import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

/** For a watcher who meant to play. */
export function WayToPlay({ hadNoSeat }: { hadNoSeat: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (hadNoSeat) {
    return <Button label="Open a new table" href="/friends" />;
  }
  return (
    <>
      <Button label="Is one yours?" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Is one seat yours?" onClose={() => setOpen(false)}>
          <p>
            A seat is kept by the browser in which you sat down. Go back to that one, or choose{" "}
            <b>Change device</b> in its menu, and bring the private link here.
          </p>
          <p class="quiet">If not, you can watch, or open a table of your own.</p>
          <div class="row fill">
            <Button label="Open a new table" href="/friends" />
            <Button label="Bring my seat here" look="primary" href="/device" data-first />
          </div>
        </Dialog>
      )}
    </>
  );
}
