import { type Stage, TOTAL_BYTES } from "../../lib/backend/device/calls";
import { t } from "../../lib/words";

const DOWNLOAD_SHARE = 0.7;

function shareDone(now: Stage): number {
  if (now.stage === "downloading") return (DOWNLOAD_SHARE * now.bytes) / TOTAL_BYTES;
  return now.stage === "starting" ? DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * now.share : 1;
}

export function Download({ title, now }: { title: string; now: Stage }) {
  return (
    <div class="download">
      <b role="status">{title}</b>
      <span class="quiet">
        {now.stage === "downloading"
          ? t("offline-so-far", { done: now.bytes / 1e6, total: TOTAL_BYTES / 1e6 })
          : t("offline-nearly-done")}
      </span>
      <progress value={shareDone(now)} aria-label={title} />
    </div>
  );
}
