import { useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { navigate } from "../router";
import { Alert } from "../ui/Alert";
import { Page } from "../ui/Page";
import { type Link, SharedLink } from "./SharedLink";

/** Makes the private link or, when opened by one, accepts it. */
export function DevicePage() {
  const secret = location.hash.slice(1);
  const [link, setLink] = useState<Link & { minutes: number }>();
  const [error, setError] = useState<string>();
  const fail = (failure: unknown) => setError(messageOf(failure));
  const offer = () => api<typeof link>("devices/offer", {}).then(setLink, fail);
  const accept = () =>
    api("devices/accept", { secret }).then(() => navigate("/", { replace: true }), fail);
  return (
    <Page title="Play on another device" lead="Your seats and your past games come with you.">
      <div class="panel stack">
        <p>
          {secret
            ? "Go on only if you made this link yourself. The two devices will then share all their games."
            : "Whoever opens your private link can play as you, so keep it to yourself."}
        </p>
        <Alert text={error} />
        {link ? (
          <SharedLink label="Open this on your other device" link={link}>
            <p class="quiet">It works once, within {link.minutes} minutes.</p>
          </SharedLink>
        ) : (
          <button type="button" class="button primary large" onClick={secret ? accept : offer}>
            {secret ? "Use my games here" : "Make my private link"}
          </button>
        )}
      </div>
    </Page>
  );
}
