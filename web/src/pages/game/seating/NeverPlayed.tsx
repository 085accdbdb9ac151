import { t } from "../../../lib/words";
import { SmallHand } from "../../../ui/cards/SmallHand";
import { Icon } from "../../../ui/Icon";
import { Mat } from "../../../ui/Mat";

const A_RUN = ["AS", "2S", "3S"];

/** In a form, it submits that too. */
export function NeverPlayed({ onClick }: { onClick: () => void }) {
  return (
    <Mat
      picture={<SmallHand cards={A_RUN} />}
      title={t("invitation-never-played")}
      note={t("invitation-never-played-note")}
      foot={
        <>
          {t("invitation-learn-first")} <Icon name="next" />
        </>
      }
      onClick={onClick}
    />
  );
}
