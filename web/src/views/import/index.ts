/** Bringing in a game from a screenshot or text. Solve and Review both use it. */

export { Importer } from "./Importer";
