import { backend } from "#backend";
import { Departure } from "../../features/moving/Departure";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";

export function NotOnline() {
  const { sharedAt } = backend;
  return (
    <section class="panel stack friends-part">
      <Words as="p" id="new-game-alone" />
      {sharedAt && <Departure to={sharedAt} />}
      <Button label={t("new-game-real-cards")} href="/score" />
    </section>
  );
}
