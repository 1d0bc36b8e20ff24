import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Call, useCall } from "../../../app";
import type { Advice } from "../../../generated/routes";
import type { Position } from "../state";

/** Past this, a proof goes on only if the player asks: it costs battery. */
const PROVING_SECONDS = 5;

/** The player has asked to see this position's best guess, which Python masked as offensive. */
export const unmask = signal(false);

/** Python hides all of an offensive word but its first letter. */
export const isMasked = (word: string) => /^.\*+$/u.test(word);

export interface Options {
  strategy: string;
  familiar: boolean;
  target?: string;
}

export interface Search extends Call<Advice> {
  /** The search goes on until it is stopped. */
  unlimited: boolean;
  resume(): void;
  stop(): void;
}

/** Advice for a position: a first answer at once, then a few seconds of proving. */
export function useAdvice(position: Position | null, options: Options): Search {
  // Proving an opener, several boards or a line can take hours, so they get the default effort.
  const isQuick = !!position?.turns.length && !position.game.boards && !options.target;
  const prove = options.strategy === "optimal" && isQuick;
  const request = position && { ...position, ...options, unmask: unmask.value };
  const key = JSON.stringify(request);
  const [wish, setWish] = useState<{ key: string; go: boolean }>();
  const go = wish?.key === key ? wish.go : undefined;

  const call = useCall(
    "play.advise",
    request && go !== false ? { ...request, prove: prove || !!go } : null,
  );
  const kept = useRef<{ key: string; value?: Advice }>({ key });
  if (call.value || kept.current.key !== key) kept.current = { key, value: call.value };

  const timed = prove && go === undefined && call.running && !!call.value;
  useEffect(() => {
    if (!timed) return;
    const timer = setTimeout(() => setWish({ key, go: false }), PROVING_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [timed, key]);
  useEffect(() => () => setWish(undefined), [key]);
  useEffect(() => {
    unmask.value = false;
  }, [position?.turns.join()]);

  return {
    ...call,
    value: kept.current.value,
    unlimited: go === true && call.running,
    resume: () => setWish({ key, go: true }),
    stop: () => setWish({ key, go: false }),
  };
}
