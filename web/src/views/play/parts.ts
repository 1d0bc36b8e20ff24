import { onDemand } from "../../app/onDemand";

export const later = onDemand(() => import("./later"));
