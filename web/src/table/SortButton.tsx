import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Order } from "./arrange";
import { Tool } from "./Tool";

const SORTS = { melds: "By melds", suit: "By suit", rank: "By rank" } as const;

export function SortButton({ by, onSort }: { by: Order["by"]; onSort: (by: Order["by"]) => void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon="sort" label="Sort" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Sort your hand" onClose={() => setOpen(false)}>
          <div class="row fill">
            {Object.entries(SORTS).map(([sort, label]) => (
              <Button
                key={sort}
                label={label}
                look={sort === by ? "primary" : ""}
                aria-pressed={sort === by}
                onClick={() => {
                  onSort(sort as Order["by"]);
                  setOpen(false);
                }}
              />
            ))}
          </div>
          <p class="quiet">
            Or drag the cards into any order you like. On a keyboard, hold Shift and press the arrow
            keys.
          </p>
        </Dialog>
      )}
    </>
  );
}
