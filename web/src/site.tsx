// The static site starts here: the same pages, and what only it has to say.

import "./main";

import { render } from "preact";
import { InstallOffer } from "./features/offline/InstallOffer";
import { OfflineNews } from "./features/offline/OfflineNews";
import { OfflineCopy } from "./features/offline/offlineCopy";
import { Waiting } from "./features/offline/Waiting";
import { backend, runner } from "./lib/backend/device";

const copy = new OfflineCopy();
// Only once the game runs, so that saving it slows no first page.
backend.lasts.then(() => copy.keep());

const notices = Object.assign(document.createElement("div"), { className: "site-notices" });
render(
  <>
    <Waiting runner={runner} sharedAt={backend.sharedAt} />
    <InstallOffer />
    <OfflineNews runner={runner} copy={copy} />
  </>,
  document.body.appendChild(notices),
);
