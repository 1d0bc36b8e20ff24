import { computed } from "@preact/signals";
import { isRules, NYT, type Rules } from "../record";
import { openCollection } from "./collection";

export interface Settings {
  /** The game that a new board starts in. */
  game: Rules;
  strategy: string;
  familiar: boolean;
  /** Whether the advice gives up more guesses to avoid a loss. */
  guardStreak: boolean;
  /** Whether a past answer counts as less likely. */
  useHistory: boolean;
  /** Whether grades expect the player to remember the past answers. */
  rememberAnswers: boolean;
  /** Whether the Hard chip turns on strict mode, as the player last had it. */
  strict: boolean;
  /** Null until the player has chosen. */
  help: "hints" | "everything" | null;
  theme: "system" | "light" | "dark";
  /** Null follows the system. */
  highContrast: boolean | null;
  /** Empty means the word that the player has opened with most of late. */
  opener: string;
  /** The language of the games that the opener is for. */
  openerLanguage: string;
  /** When the coach grades a guess in a dealt game. */
  coach: "each" | "end";
}

const DEFAULTS: Settings = {
  game: NYT,
  strategy: "optimal",
  familiar: true,
  guardStreak: false,
  useHistory: true,
  rememberAnswers: false,
  strict: false,
  help: null,
  theme: "system",
  highContrast: null,
  opener: "",
  openerLanguage: "en",
  coach: "each",
};

const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";

const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  game: isRules,
  strategy: isText,
  familiar: isFlag,
  guardStreak: isFlag,
  useHistory: isFlag,
  rememberAnswers: isFlag,
  strict: isFlag,
  help: (value) => value === "hints" || value === "everything",
  theme: (value) => value === "system" || value === "light" || value === "dark",
  highContrast: isFlag,
  opener: isText,
  openerLanguage: isText,
  coach: (value) => value === "each" || value === "end",
};

// A record for each setting that was changed: a damaged one costs only itself, and an import
// merges them one by one.
const changed = openCollection<{ id: string; value: unknown }>("settings", {
  version: 1,
  valid: ({ id, value }) => CHECKS[id as keyof Settings]?.(value) ?? true,
});

export const settings = computed<Settings>(() => ({
  ...DEFAULTS,
  ...Object.fromEntries(changed.items.value.map(({ id, value }) => [id, value])),
}));

export function changeSetting<K extends keyof Settings>(id: K, value: NonNullable<Settings[K]>) {
  changed.put({ id, value });
}
