import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { provideStoredData } from "./app/provide";
import { followTheme } from "./app/theme";
import { engine } from "./engine";
import { offline } from "./offline";

followTheme();
provideStoredData();
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("other-views")?.removeAttribute("media"); // See page.py.
engine.start();
offline.start();
