import { useState } from "preact/hooks";
import { say, t } from "../lib/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Order } from "./arrange";
import { Tool } from "./Tool";

const SORTS = {
  melds: say("table-sort-melds"),
  suit: say("table-sort-suit"),
  rank: say("table-sort-rank"),
};

export function SortButton({ by, onSort }: { by: Order["by"]; onSort: (by: Order["by"]) => void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon="sort" label={t("table-sort")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("table-sort-title")} onClose={() => setOpen(false)}>
          <div class="row fill">
            {Object.entries(SORTS).map(([sort, label]) => (
              <Button
                key={sort}
                label={t(label)}
                look={sort === by ? "primary" : ""}
                aria-pressed={sort === by}
                onClick={() => {
                  onSort(sort as Order["by"]);
                  setOpen(false);
                }}
              />
            ))}
          </div>
          <p class="quiet">{t("table-sort-note")}</p>
        </Dialog>
      )}
    </>
  );
}
