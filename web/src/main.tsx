import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { watchForClashes } from "./app/clashes";
import { provideStoredData } from "./app/provide";
import { followTheme } from "./app/theme";
import { engine } from "./engine";
import { offline } from "./offline";
import { guardDoubleTaps } from "./ui/tapGuard";

followTheme();
provideStoredData();
watchForClashes();
guardDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("other-views")?.removeAttribute("media"); // See page.py.
engine.start();
offline.start();
