import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Call, useCall } from "../../../app";
import { engine } from "../../../engine";
import type { PositionRequest, ShownAdvice } from "../../../generated/routes";

/** Past this, a proof goes on only if the player asks: it costs battery. */
const PROVING_SECONDS = 5;

/** The player has asked to see this position's best guess, which Python masked as offensive. */
export const unmask = signal(false);

export const isMasked = (word: string) => word.includes("*");

export interface Options {
  strategy: string;
  familiar: boolean;
  guard_streak: boolean;
}

export interface Search extends Call<ShownAdvice> {
  /** The search goes on until it is stopped. */
  unlimited: boolean;
  resume(): void;
  stop(): void;
}

/** Advice for a position: a first answer at once, then a few seconds of proving. */
export function useAdvice(position: PositionRequest | null, options: Options): Search {
  // Proving an opener takes hours, so the first move gets the default effort.
  const prove = options.strategy === "optimal" && !!position?.turns.length;
  const request = position && { ...position, ...options, prove, unmask: unmask.value };
  const key = JSON.stringify(request);
  const [wish, setWish] = useState<{ key: string; go: boolean }>();
  const go = wish?.key === key ? wish.go : undefined;

  const call = useCall("solve.advise", go === false ? null : request);
  const kept = useRef<{ key: string; value?: ShownAdvice }>({ key });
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

/** A value or, while its successor is worked out, the last one: the page then doesn't flicker. */
export function useLast<T>(value: T | undefined, wanted: boolean): T | undefined {
  const last = useRef(value);
  const ready = engine.status.value.state === "ready";
  if (value !== undefined || !wanted || !ready) last.current = value;
  return last.current;
}
