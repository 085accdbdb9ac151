import { useState } from "preact/hooks";
import { backend } from "#backend";
import { navigate } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Confirm } from "../../ui/Confirm";
import { block, unblock, useBlockOf } from "./usePeople";
import "./people.css";

interface Person {
  code: string;
  seat: number;
  name: string;
}

interface AskProps extends Person {
  onClose: () => void;
  onBlocked?: () => void;
}

export function AskToBlock({ code, seat, name, onClose, onBlocked }: AskProps) {
  async function blockThem() {
    const { isStillSeated } = await block(code, seat);
    onBlocked?.();
    if (!isStillSeated) navigate("/", { replace: true });
  }
  return (
    <Confirm
      label={t("people-block")}
      question={t("people-block-title", { name })}
      means={t("people-block-means", { name })}
      onSure={blockThem}
      onClose={onClose}
    >
      <p>{t("people-block-game-goes-on")}</p>
    </Confirm>
  );
}

/** For the person in that seat. It shows nothing where there is nobody to block. */
export function BlockButton(person: Person) {
  const { code, seat, name } = person;
  const found = useBlockOf(code, seat);
  const [isAsking, setAsking] = useState(false);
  const { attempt, error } = useAttempt();
  if (found === null || !backend.isShared) return null;
  const id = found?.id;
  return (
    <>
      <button
        type="button"
        class="quiet-step"
        onClick={() => (id ? attempt(() => unblock(id)) : setAsking(true))}
      >
        {t(id ? "people-unblock-name" : "people-block-name", { name })}
      </button>
      <Alert text={error} />
      {isAsking && <AskToBlock {...person} onClose={() => setAsking(false)} />}
    </>
  );
}
