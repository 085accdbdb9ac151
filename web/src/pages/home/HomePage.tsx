import { backend } from "#backend";
import { useIsOffered } from "../../features/anyone/useIsOffered";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { useNewGame } from "../../features/start-game/ladder";
import { useCall } from "../../lib/backend/api";
import { useToday } from "../../lib/days";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { Games } from "./Games";
import { Today } from "./Today";
import { Welcome } from "./Welcome";
import "./home.css";

export function HomePage() {
  const day = useToday();
  const { data, error } = useCall("progress.today", { today: day });
  const [{ level = "beginner" }] = useNewGame();
  const pairsStrangers = useIsOffered();
  return (
    <Page title={t("home-title")} hero={<Welcome day={day} />} felt>
      <Alert text={error} />
      <Games butForDay={data?.daily.score ? undefined : day} />
      <div class="home-places">
        <Today day={day} today={data} />
        <Mat
          picture={<Face bot={level} />}
          title={t("home-play")}
          note={t("home-play-note")}
          href="/play"
        />
        <Mat
          picture={<FormatDiagram format="duel" players={2} />}
          title={t(pairsStrangers ? "home-person" : "home-friend")}
          note={
            pairsStrangers
              ? t("home-person-note")
              : t(backend.isShared || backend.sharedAt ? "home-friend-note" : "home-friend-offline")
          }
          href="/friends"
        />
      </div>
    </Page>
  );
}
