/** What the page does by itself once the solver is ready. */

import { reviewInBackground } from "../views/review/background";
import { watchForClashes } from "./clashes";

watchForClashes();
reviewInBackground();
