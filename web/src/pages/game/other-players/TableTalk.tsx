import { useEffect, useMemo, useState } from "preact/hooks";
import { useStored } from "../../../lib/storage";
import { useHasLasted } from "../../../lib/timing";
import { t } from "../../../lib/words";
import { IconButton } from "../../../ui/Icon";
import { type Snapshot, seatName } from "../connection/snapshot";
import { useIsLooking } from "../connection/useIsLooking";
import { SeatFace } from "./SeatFace";
import "./table-talk.css";

const PHRASE_DURATION = 4000;
/** A restart forgets the phrases that were not stored, and an earlier one is the last again. */
const PHRASES_REMEMBERED = 20;

/** What somebody has just said. What they left in a slow game stays until it is put away. */
export function TableTalk({ table }: { table: Snapshot }) {
  const [number, speaker = 0, phrase] = table.phrase ?? [];
  const said = phrase && `${number} ${speaker} ${phrase.id}`;
  const [saidBeforeArriving] = useState(said);
  const [{ phrasesSeen }, note] = useStored(`told:${table.code}`, { phrasesSeen: [] as string[] });
  const isLooking = useIsLooking();
  const isForMe = table.you !== null && speaker !== table.you;
  const isUnseen = !!said && isForMe && !phrasesSeen.includes(said);
  const wasLeft = useMemo(
    () => !!table.slow && isUnseen && (said === saidBeforeArriving || !isLooking),
    [said],
  );
  const noteSeen = () =>
    isUnseen && note({ phrasesSeen: [...phrasesSeen, said].slice(-PHRASES_REMEMBERED) });
  const hasBeenRead = useHasLasted(isLooking && said, PHRASE_DURATION) && isLooking;
  useEffect(() => void ((hasBeenRead || !wasLeft) && noteSeen()), [said, hasBeenRead]);

  const [dismissed, setDismissed] = useState<string>();
  function dismiss() {
    noteSeen();
    setDismissed(said);
  }
  // Ending one's turn puts it away too.
  const scene = table.board?.scene;
  const hasMoved = scene?.moves.at(-1)?.side === 0 && scene.turn === 1;
  const hadMoved = useMemo(() => hasMoved, [said]);
  useEffect(() => void (hasMoved && !hadMoved && wasLeft && dismiss()), [hasMoved]);

  const isStale = useHasLasted(said, PHRASE_DURATION) || said === saidBeforeArriving;
  if (!phrase || (wasLeft ? dismissed === said : isStale)) return null;
  const name = seatName(table, speaker);
  return (
    <p class={`abreast speech paper ${wasLeft ? "left" : ""}`} role="status">
      <SeatFace table={table} seat={speaker} />
      <span>
        {speaker === table.you
          ? t("company-you-say", { phrase })
          : t("company-says", { name, phrase })}
      </span>
      {wasLeft && <IconButton icon="close" label={t("common-close")} onClick={dismiss} />}
    </p>
  );
}
