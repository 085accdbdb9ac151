import { type Stage, TOTAL_BYTES } from "../../lib/backend/device/calls";

const DOWNLOAD_SHARE = 0.7;
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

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
          ? `${megabytes(now.bytes)} of ${megabytes(TOTAL_BYTES)} MB`
          : "Nearly done"}
      </span>
      <progress value={shareDone(now)} aria-label={title} />
    </div>
  );
}
