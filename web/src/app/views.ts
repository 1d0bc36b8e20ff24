import type { ComponentType } from "preact";

export interface ViewProps {
  params: URLSearchParams;
}

export interface View {
  name: string;
  title: string;
  about: string;
}

/** `Masthead.tsx` gives each its place in the navigation. */
export const VIEWS: readonly View[] = [
  { name: "solve", title: "Solve", about: "Hints and best guesses" },
  { name: "review", title: "Review", about: "Skill and luck in a finished game" },
  { name: "practice", title: "Practice", about: "Words and drills, with a coach" },
  { name: "lab", title: "Lab", about: "Openers, pairs and strategies" },
  { name: "boards", title: "Boards", about: "Dordle, Quordle, Octordle" },
  { name: "absurdle", title: "Absurdle", about: "The shortest way to win" },
  { name: "friends", title: "Friends", about: "Your group chat’s games" },
  { name: "find", title: "Find words", about: "Which words fit a pattern?" },
  { name: "history", title: "Past answers", about: "Has a word been used?" },
  { name: "words", title: "Your words", about: "Other lengths and languages" },
  { name: "settings", title: "Settings", about: "Game, strategy, look and data" },
  { name: "help", title: "Help", about: "Colours, hints and strategies" },
];

export function loadView(name: string): Promise<{ default: ComponentType<ViewProps> }> {
  return import(`../views/${name}/index.tsx`);
}
