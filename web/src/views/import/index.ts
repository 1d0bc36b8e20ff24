/** Bringing in a game from a screenshot or text. Play and Review both use it. */

export { Importer } from "./Importer";
