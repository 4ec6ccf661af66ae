import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { carryOverOnce } from "../play/storage/carry-over.ts";
import { App } from "./app/app.tsx";
import { prepareForOffline } from "./app/offline.ts";
import { IS_ONE_FILE } from "./app/own-files.ts";
import { pageAddress, practiceSeed, warnOfLongSeed } from "./app/route.ts";
import { followTheme } from "./app/settings.ts";
import { gameHistory } from "./app/storage.ts";
import { startTranslator } from "./app/translator.ts";
import { followBrowserTranslation } from "./ui/browser-translation.ts";
import { ignoreStrayDoubleClicks } from "./ui/double-clicks.ts";
import { rescueLostFocus } from "./ui/focus.ts";
import { startSoundOnGesture } from "./ui/sound.ts";

function start(): void {
  followTheme();
  warnOfLongSeed();
  startSoundOnGesture();
  ignoreStrayDoubleClicks();
  rescueLostFocus();
  followBrowserTranslation();
  if (import.meta.env.PROD && !IS_ONE_FILE) prepareForOffline();
  // Practice leaves no trace. The page opens even if the old games cannot be carried over yet.
  const carried = practiceSeed === undefined ? carryOverOnce(gameHistory, pageAddress()) : Promise.resolve();
  void carried.finally(() => render(<App />, document.body));
}

// With no messages at all, not even English ones, there is only this to say.
startTranslator().then(start, () =>
  document.body.append("Flotilla could not be loaded. Please reload the page."),
);
