import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeviceList } from "../../features/account/DeviceList";
import { KeepSafe } from "../../features/account/KeepSafe";
import { showPasskey } from "../../features/account/passkeys";
import { NotificationSwitch } from "../../features/notifications/NotificationSwitch";
import { becomeAnother, keepNow } from "../../features/sync/keeping";
import { moveOldPads } from "../../features/sync/oldPads";
import { call, messageOf } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { canUsePasskeys } from "../../lib/passkeys";
import { useInnerScreen } from "../../lib/router/router";
import type { Account, Meeting } from "../../lib/wire";
import { Refusal, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Backup } from "./Backup";
import { Deleting } from "./Deleting";
import { PrivateLink } from "./PrivateLink";
import { arrive, hasPlayed, ShownPasskey, SwitchBack } from "./Switching";
import "./own-page.css";

interface FoldProps {
  title: string;
  note: string;
  isFolded: boolean;
  children: ComponentChildren;
}

function Fold({ title, note, isFolded, children }: FoldProps) {
  if (!isFolded) return <>{children}</>;
  return (
    <details class="panel own-fold">
      <summary class="abreast link-row">
        <span class="words">
          {title}
          <small>{note}</small>
        </span>
        <Icon name="next" />
      </summary>
      {children}
    </details>
  );
}

function useAccount() {
  const [state, setState] = useState<{ account?: Account; error?: string }>({});
  const reload = () =>
    call("account.show", {}).then(
      (account) => setState({ account }),
      (error) => setState(({ account }) => ({ account, error: messageOf(error) })),
    );
  useLayoutEffect(() => void reload(), []);
  // They may have been signing in on another device.
  useEvent(document, "visibilitychange", () => document.hidden || reload());
  return { ...state, reload };
}

export function OwnPage() {
  const { account, error, reload } = useAccount();
  const [farewell, setFarewell] = useState<string>();
  const choice = useInnerScreen<{ secret: string; meeting: Meeting }>("passkey");

  async function signIn() {
    const secret = await showPasskey();
    await moveOldPads();
    await keepNow();
    const meeting = await call("devices.meet", { secret });
    if (meeting.is_same) throw new Refusal(say("account-signed-in-already"));
    if (hasPlayed(meeting.opening)) return choice.open({ secret, meeting });
    // Not a merge, which would let in any other device or passkey of this browser's player.
    await becomeAnother(() => call("devices.switch", { secret }));
    arrive();
  }
  async function startAfresh(words: string) {
    await keepNow().catch(() => {});
    await reload();
    setFarewell(words);
    scrollTo(0, 0);
  }

  if (choice.shown) return <ShownPasskey {...choice.shown} />;
  const hasPasskeys = !!account?.allowsPasskeys && canUsePasskeys();
  return (
    <Page title={t("account-title")} lead={t("backup-lead")}>
      <Alert text={error} />
      {farewell && (
        <p class="panel farewell" role="alert">
          {farewell}
        </p>
      )}
      {account && (
        // Nothing that was shown to one player stays for the next.
        <div key={account.here.id} class="stack">
          <SwitchBack />
          {hasPasskeys && (
            <KeepSafe
              passkeys={account.passkeys}
              onChange={() => reload().then(() => setFarewell(undefined))}
              signIn={signIn}
            />
          )}
          <DeviceList
            account={account}
            onSignedOut={(isHere) => (isHere ? startAfresh(t("account-signed-out")) : reload())}
          />
          <NotificationSwitch />
          <Fold title={t("account-link")} note={t("account-link-note")} isFolded={hasPasskeys}>
            <PrivateLink />
          </Fold>
          <Fold title={t("account-backup")} note={t("account-backup-note")} isFolded={hasPasskeys}>
            <Backup />
          </Fold>
          <Deleting device={account.here.id} onDeleted={() => startAfresh(t("account-deleted"))} />
        </div>
      )}
    </Page>
  );
}
