import { useState } from "preact/hooks";
import { useAttempt } from "../../lib/useAttempt";
import type { Blocked } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { shownName } from "../invitations/names";
import { unblock } from "./usePeople";
import "./people.css";

function List({ blocked }: { blocked: Blocked[] }) {
  const [isOpen, setOpen] = useState(false);
  const { attempt, error } = useAttempt();
  return (
    <>
      <button type="button" class="quiet-step on-felt" onClick={() => setOpen(true)}>
        {t("people-blocked-count", { count: blocked.length })}
      </button>
      {isOpen && (
        <Dialog title={t("people-blocked-title")} onClose={() => setOpen(false)}>
          <ul class="blocked-people">
            {blocked.map(({ id, name }) => (
              <li key={id}>
                <Face name={shownName(name)} />
                <bdi>{shownName(name)}</bdi>
                <Button
                  label={t("people-unblock")}
                  aria-label={t("people-unblock-name", { name: shownName(name) })}
                  onClick={() => attempt(() => unblock(id))}
                />
              </li>
            ))}
          </ul>
          <Alert text={error} />
        </Dialog>
      )}
    </>
  );
}

export const BlockedPeople = ({ blocked }: { blocked: Blocked[] }) =>
  blocked.length ? <List blocked={blocked} /> : null;
