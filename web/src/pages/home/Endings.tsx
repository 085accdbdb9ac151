import { markSeen } from "../../features/inbox/useSeen";
import { useAttempt } from "../../lib/useAttempt";
import type { InboxEnding } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { IconButton } from "../../ui/Icon";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";
import { TableFaces } from "./Continue";
import { endingWords } from "./inboxWords";

/** Games that ended while the player was away. Each stays until it is opened or put away. */
export function Endings({ endings }: { endings: InboxEnding[] }) {
  const { shown, more } = useFirstFew(endings);
  const { attempt, error } = useAttempt();
  if (!shown.length) return null;
  return (
    <Shelf title={t("inbox-endings")} beside={more}>
      <Alert text={error} />
      <div class="mats waiting-games">
        {shown.map((ending) => {
          const words = endingWords(ending);
          const putAway = () => attempt(() => markSeen(ending.id));
          const label = t("inbox-put-away", { news: words.title });
          return (
            <div key={ending.id} class="inbox-ending">
              <Mat
                picture={<TableFaces table={ending} />}
                href={`/t/${ending.id}`}
                onClick={putAway}
                {...words}
              />
              <IconButton icon="close" label={label} onClick={putAway} />
            </div>
          );
        })}
      </div>
    </Shelf>
  );
}
