import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { prepareForOffline } from "./app/offline.ts";
import { followTheme } from "./app/settings.ts";
import { ignoreStrayDoubleClicks } from "./ui/double-clicks.ts";
import { startSoundOnGesture } from "./ui/sound.ts";

followTheme();
startSoundOnGesture();
ignoreStrayDoubleClicks();
if (import.meta.env.PROD) prepareForOffline();
render(<App />, document.body);
