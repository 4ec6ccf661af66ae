import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { carryOverOldFiles } from "../play/old-files.ts";
import { App } from "./app/app.tsx";
import { prepareForOffline } from "./app/offline.ts";
import { pageAddress, practiceSeed } from "./app/route.ts";
import { followTheme } from "./app/settings.ts";
import { gameHistory } from "./app/storage.ts";
import { ignoreStrayDoubleClicks } from "./ui/double-clicks.ts";
import { startSoundOnGesture } from "./ui/sound.ts";

followTheme();
startSoundOnGesture();
ignoreStrayDoubleClicks();
if (import.meta.env.PROD) prepareForOffline();
// Practice leaves no trace. The page opens even if the old games cannot be carried over yet.
const carried =
  practiceSeed === undefined ? carryOverOldFiles(gameHistory, pageAddress()) : Promise.resolve();
void carried.finally(() => render(<App />, document.body));
