import type { ComponentType } from "preact";

export interface ViewProps {
  params: URLSearchParams;
}

export interface View {
  /** Its name in the address. */
  name: string;
  title: string;
}

/** A place in the masthead, and the views in it. */
export interface Place {
  title: string;
  views: readonly [View, ...View[]];
}

const alone = (name: string, title: string): Place => ({ title, views: [{ name, title }] });

export const PLACES: readonly Place[] = [
  alone("solve", "Play"),
  alone("review", "Review"),
  alone("friends", "Friends"),
  {
    title: "Words",
    views: [
      { name: "find", title: "Find words" },
      { name: "history", title: "Past answers" },
      { name: "words", title: "Your words" },
    ],
  },
  alone("lab", "Lab"),
];

export const SETTINGS: Place = {
  title: "Settings and help",
  views: [
    { name: "settings", title: "Settings" },
    { name: "help", title: "Help" },
  ],
};

/** Links that open a game in Play. */
const PLAY_LINKS = ["practice", "boards", "absurdle"];

export function viewNamed(name: string): View | undefined {
  const wanted = PLAY_LINKS.includes(name) ? "solve" : name;
  return [...PLACES, SETTINGS].flatMap(({ views }) => views).find((view) => view.name === wanted);
}

export function loadView({ name }: View): Promise<{ default: ComponentType<ViewProps> }> {
  return import(`../views/${name === "solve" ? "play" : name}/index.tsx`);
}
