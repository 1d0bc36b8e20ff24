import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { provideStoredData } from "./app/provide";
import { followTheme } from "./app/theme";
import { engine } from "./engine";
import { offline } from "./offline";
import { guardDoubleTaps } from "./ui/tapGuard";

followTheme();
provideStoredData();
guardDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("other-views")?.removeAttribute("media"); // See page.py.
engine.start();
offline.start();
effect(() => {
  // If this can't be fetched now, the next visit does the work.
  if (engine.status.value.state === "ready") import("./app/chores").catch(() => {});
});
