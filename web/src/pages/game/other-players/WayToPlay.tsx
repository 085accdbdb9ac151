import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";

/** For a watcher who meant to play. */
export function WayToPlay({ hadNoSeat }: { hadNoSeat: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (hadNoSeat) {
    return (
      <a class="button" href="/friends">
        Open a new table
      </a>
    );
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Is one yours?
      </button>
      {isOpen && (
        <Dialog title="Is one seat yours?" onClose={() => setOpen(false)}>
          <p>
            A seat is kept by the browser in which you sat down. Go back to that one, or choose{" "}
            <b>Change device</b> in its menu, and bring the private link here.
          </p>
          <p class="quiet">If not, you can watch, or open a table of your own.</p>
          <div class="row fill">
            <a class="button" href="/friends">
              Open a new table
            </a>
            <a class="button primary" href="/device" data-first>
              Bring my seat here
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
