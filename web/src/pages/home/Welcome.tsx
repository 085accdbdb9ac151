import { useEffect, useRef } from "preact/hooks";
import { useInbox } from "../../features/inbox/inbox";
import { TUTORIAL, useProgress } from "../../features/learning/lessons";
import { spelledDay } from "../../lib/days";
import { useStored } from "../../lib/storage";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";

const SHOWPIECE = ["7S", "7D", "7C", "JH", "QH", "KH"];

/** It offers the tutorial until that is finished or declined, or they have played a person. */
export function Welcome({ day }: { day: string }) {
  const { progress } = useProgress(TUTORIAL);
  const [{ knowsRules }, remember] = useStored("today", { knowsRules: false });
  const heading = useRef<HTMLHeadingElement>(null);
  const { list } = useInbox();
  const hasPlayed =
    list?.games.some(({ state, round }) => state !== "computer" && round > 1) ||
    list?.endings.some(({ cause }) => cause === "played_out");
  useEffect(() => void (hasPlayed && !knowsRules && remember({ knowsRules: true })), [hasPlayed]);
  const isLearning = !progress.finished && !knowsRules;
  function decline() {
    remember({ knowsRules: true });
    heading.current?.focus();
  }
  return (
    <div class={isLearning ? "stack hero" : "stack hero brief"}>
      <div class="stack">
        <h1 ref={heading} tabIndex={-1}>
          {t(isLearning ? "home-welcome" : "common-game-name")}
        </h1>
        <p class="lead">{isLearning ? t("home-welcome-lead") : spelledDay(day, "long")}</p>
        {isLearning && (
          <div class="row">
            <Button
              label={t(progress.step > 0 ? "home-keep-learning" : "home-learn")}
              look="large primary"
              href="/learn"
            />
            <Button label={t("home-know-rules")} look="large outline" onClick={decline} />
          </div>
        )}
      </div>
      <div class="showpiece">
        <SmallHand cards={SHOWPIECE} deck="classic" />
      </div>
    </div>
  );
}
