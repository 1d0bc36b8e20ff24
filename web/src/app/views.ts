import type { ComponentType } from "preact";

export interface ViewProps {
  params: URLSearchParams;
}

export interface View {
  name: string;
  title: string;
  about: string;
  /** On a phone it is in the menu, not in the masthead. */
  secondary?: boolean;
}

export const VIEWS: readonly View[] = [
  { name: "solve", title: "Solve", about: "Hints and best guesses" },
  { name: "review", title: "Review", about: "Skill and luck in a finished game" },
  { name: "practice", title: "Practice", about: "Words and drills, with a coach", secondary: true },
  { name: "lab", title: "Lab", about: "Openers, pairs and strategies" },
  { name: "boards", title: "Boards", about: "Dordle, Quordle, Octordle", secondary: true },
  { name: "absurdle", title: "Absurdle", about: "The shortest way to win", secondary: true },
  { name: "friends", title: "Friends", about: "Your group chat’s games", secondary: true },
  { name: "find", title: "Find words", about: "Which words fit a pattern?", secondary: true },
  { name: "history", title: "Past answers", about: "Has a word been used?", secondary: true },
  { name: "words", title: "Your words", about: "Other lengths and languages", secondary: true },
  { name: "settings", title: "Settings", about: "Game, strategy, look and data", secondary: true },
  { name: "help", title: "Help", about: "Colours, hints and strategies", secondary: true },
];

export function loadView(name: string): Promise<{ default: ComponentType<ViewProps> }> {
  return import(`../views/${name}/index.tsx`);
}
