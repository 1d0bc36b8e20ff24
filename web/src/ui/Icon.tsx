const PATHS = {
  back: "M15 5l-7 7 7 7",
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  chart: "M5 20V10M12 20V4M19 20v-7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9.5h.01",
  next: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative icon: whatever holds it must carry the words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
