import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate, usePath } from "../../lib/router/router";
import { t } from "../../lib/words";
import { useSound } from "../../table/sounds";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { hasJustAppeared } from "../../ui/strayTaps";
import { expectNews } from "../news/news";
import { type Pace, useSearches } from "./searches";
import { useOutcome } from "./useOutcome";
import { useStop } from "./useStop";
import "./strips.css";

interface StripProps {
  words: string;
  isNews?: boolean;
  children: ComponentChildren;
}

function Strip({ words, isNews, children }: StripProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (ref.current && hasJustAppeared(ref.current)), [isNews]);
  return (
    <div ref={ref} class={`abreast search-strip ${isNews ? "found" : "on-dark"}`}>
      <p key={isNews} role={isNews ? "alert" : "status"}>
        {words}
      </p>
      {children}
    </div>
  );
}

function SearchStrip({ code, pace }: { code: string; pace: Pace }) {
  const [, remember] = useSearches();
  const { status, game } = useOutcome(code, pace) ?? {};
  const { stop, isBusy, error } = useStop(code, pace);
  const [path, play] = [usePath(), useSound()];
  const forget = () => remember({ [pace]: "" });
  const isAtOwnTable = path === `/t/${code}`;
  const isAtGame = !!game && path === `/t/${game.id}`;
  const isShown = isAtGame || (status === "ended" && path === "/anyone");
  // A tab that is out of sight must leave the others to tell the player.
  const isDone = status === "begun" || (isShown && !document.hidden);

  // An open dialog would hide the strip, while somebody waits.
  const [isCovered, setCovered] = useState(false);
  useEffect(
    () =>
      setCovered(pace === "live" && status === "found" && !!document.querySelector("dialog[open]")),
    [status],
  );
  useEffect(() => void expectNews(), []);
  useEffect(() => play(status === "found" ? "chance" : null), [status]);
  useEffect(() => {
    if (game && isAtOwnTable && !isAtGame) navigate(`/t/${game.id}`, { replace: true });
    if (isDone) forget();
  }, [game?.id, isAtOwnTable, isDone]);

  if (isDone || isShown) return null;
  if (status === "ended")
    return (
      <Strip words={t("anyone-ended")}>
        <Button label={t("anyone-again")} look="outline" href="/anyone" />
        <IconButton icon="close" label={t("common-close")} onClick={forget} />
      </Strip>
    );
  if (isAtOwnTable) return null;
  if (game && isCovered)
    return (
      <Dialog title={t("anyone-found", { name: game.name })} onClose={() => setCovered(false)}>
        <Button label={t("anyone-go")} look="primary" href={`/t/${game.id}`} data-first />
      </Dialog>
    );
  if (game)
    return (
      <Strip
        words={t(pace === "slow" ? "anyone-found-slow" : "anyone-found", { name: game.name })}
        isNews
      >
        <Button label={t("anyone-go")} href={`/t/${game.id}`} />
        {pace === "slow" && <IconButton icon="close" label={t("common-close")} onClick={forget} />}
      </Strip>
    );
  if (pace === "slow" || !status) return null;
  return (
    <Strip words={error ?? t("anyone-still-looking")}>
      <Button
        label={t("anyone-stop-short")}
        look="outline"
        disabled={isBusy}
        onClick={() => stop()}
      />
    </Strip>
  );
}

/** They take room from the top of the page, and so cover nothing. */
export function SearchStrips() {
  const [{ live, slow }] = useSearches();
  return (
    <aside class="search-strips" aria-label={t("anyone-strip")}>
      {live && <SearchStrip key={live} code={live} pace="live" />}
      {slow && <SearchStrip key={slow} code={slow} pace="slow" />}
    </aside>
  );
}
