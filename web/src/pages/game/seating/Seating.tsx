import { useEffect, useState } from "preact/hooks";
import { Looking } from "../../../features/anyone/Looking";
import { expectNews } from "../../../features/news/news";
import { navigate } from "../../../lib/router/router";
import { t } from "../../../lib/words";
import { Problem } from "../../../ui/Page";
import type { Snapshot } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { useSeeds } from "../fair-deal/useSeeds";
import { Invited } from "./Invited";
import { tutorialFor } from "./newcomer";
import { SeatKept } from "./SeatKept";
import { Waiting } from "./Waiting";
import "./seating.css";

/** The table while a seat is free, or is kept for somebody who is learning. */
export function Seating({ table, connection }: { table: Snapshot; connection: Connection }) {
  const me = table.seats[table.you ?? -1];
  const [wantsTutorial, setWantsTutorial] = useState(false);
  // Leaving hangs up, so it waits until the seat is known to be kept.
  const mayLeave = wantsTutorial && !!me?.learning;
  useEffect(() => void (mayLeave && navigate(tutorialFor(table))), [mayLeave]);
  useSeeds(table, connection.send);
  useEffect(() => void (me && expectNews()), [!me]);

  if (table.strangers) {
    if (me) return <Looking code={table.code} isSlow={!!table.slow} />;
    return <Problem title={t("seats-not-yours")} message={t("seats-kept-for-anyone")} />;
  }
  const shared = { table, connection };
  if (!me) {
    const sit = (name: string, learning: boolean, seat?: number) => {
      setWantsTutorial(learning);
      // Taking the last seat leads straight to the game.
      expectNews();
      connection.send({ type: "sit", name, learning, seat });
    };
    return <Invited {...shared} sit={sit} />;
  }
  if (me.learning) return <SeatKept {...shared} />;
  const learn = () => {
    setWantsTutorial(true);
    connection.send({ type: "learn" });
  };
  return <Waiting {...shared} onLearn={learn} />;
}
