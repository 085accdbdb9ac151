// The static site starts here: the same pages, and what only it has to say.

import "./main";

import { render } from "preact";
import { InstallOffer } from "./features/offline/InstallOffer";
import { keepForOffline } from "./features/offline/installing";
import { Waiting } from "./features/offline/Waiting";
import { backend, runner } from "./lib/backend/device";

runner.addEventListener("change", () => runner.now.stage === "ready" && keepForOffline());

render(
  <>
    <Waiting runner={runner} sharedAt={backend.sharedAt} />
    <InstallOffer />
  </>,
  document.body.appendChild(document.createElement("div")),
);
