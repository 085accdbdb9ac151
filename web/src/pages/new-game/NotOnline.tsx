import { backend } from "#backend";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";

export function NotOnline() {
  const { sharedAt } = backend;
  return (
    <section class="panel stack friends-part">
      <Words as="p" id="new-game-alone" />
      {sharedAt && (
        <Button
          label={t("new-game-elsewhere", { site: new URL(sharedAt).host })}
          look="primary"
          href={`${sharedAt.replace(/\/$/, "")}/friends`}
        />
      )}
      <Button label={t("new-game-real-cards")} href="/score" />
    </section>
  );
}
