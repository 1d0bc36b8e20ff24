/** The parts that every view is made of. */

export { announce } from "./announce";
export { type Bar, BarChart } from "./BarChart";
export { Board, type BoardRow } from "./Board";
export { Button, FileButton, IconButton, LinkButton } from "./Button";
export { Badge, Figures, Notice, ProgressBar } from "./Feedback";
export { Field, Segmented, Select, Switch } from "./Fields";
export { count, day, letters, percent, plural, upper } from "./format";
export { Icon } from "./Icon";
export { MaskedWord } from "./MaskedWord";
export { Fold, Section } from "./Section";
export { Sheet } from "./Sheet";
export { copy, download, send } from "./share";
export {
  colourName,
  describeTile,
  parseTurn,
  Tile,
  Tiles,
  type Turn,
  turnText,
  Word,
} from "./Tile";
export { dropUndo, offerUndo, toast } from "./Toast";
export { inTerms } from "./terms";
export { WordField } from "./WordField";
