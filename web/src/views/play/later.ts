/** The parts of Play that an empty board goes without. They are fetched once it is drawn. */

export { SpoilerWarning } from "../games/SpoilerWarning";
export { WhichDay } from "../games/WhichDay";
export { AddWord } from "./AddWord";
export { Hints } from "./advice/Hints";
export { MoreGuesses } from "./advice/MoreGuesses";
export { WordGrade } from "./advice/WordGrade";
export { BoardTabs } from "./BoardTabs";
export { Coach, GradeNote } from "./Coach";
export { Ending } from "./Ending";
export { Picker } from "./Picker";
export { Problems } from "./Problems";
export { PutAway } from "./PutAway";
export { RowSheet } from "./RowSheet";
