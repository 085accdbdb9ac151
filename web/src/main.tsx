import { render } from "preact";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/buttons.css";
import "./ui/sheet.css";
import { backend } from "#backend";
import { App } from "./App";
import { watchInbox } from "./features/inbox/inbox";
import { SiteUpdated } from "./features/site-updated/SiteUpdated";
import { startKeeping } from "./features/sync/keeping";
import { loadedLater } from "./lib/router/loadedLater";
import { keepTranslationsFresh } from "./ui/pageTranslation";

keepTranslationsFresh();
startKeeping();
if (backend.isShared) watchInbox();

/** In milliseconds. A first page has the device to itself for so long. */
const HEAD_START = 1000;
const Paired = loadedLater(async () => (await import("./features/anyone/Paired")).Paired, {
  delay: HEAD_START,
});

const root = document.getElementById("app");
if (root)
  render(
    <>
      <App />
      {backend.isShared && <Paired />}
      <SiteUpdated />
    </>,
    root,
  );
