import { useEffect, useRef, useState } from "preact/hooks";

/** About the time that it takes to read a word and reach for it. */
const CALM_MS = 800;

/**
 * Hold back a list's new order while a finger, the mouse or the keyboard is at work on it, and
 * just after it last changed. News that moves nothing, or is about another `subject`, passes.
 */
export function useSteady<T>(latest: T, order: string, subject: string) {
  const shown = useRef({ value: latest, order, subject });
  const calmAt = useRef(performance.now() + CALM_MS);
  const [, wake] = useState(0);
  const holdFor = (ms: number) => {
    calmAt.current = performance.now() + ms;
  };

  const moves = order !== shown.current.order;
  const held = moves && subject === shown.current.subject && performance.now() < calmAt.current;
  if (!held) {
    if (moves) holdFor(CALM_MS);
    shown.current = { value: latest, order, subject };
  }
  useEffect(() => {
    if (!held) return;
    const timer = setInterval(() => wake(performance.now()), CALM_MS / 8);
    return () => clearInterval(timer);
  }, [held]);

  const stir = () => holdFor(CALM_MS);
  const handlers = {
    onPointerDown: () => holdFor(Number.POSITIVE_INFINITY),
    onPointerMove: ({ buttons }: PointerEvent) => buttons || stir(),
    onPointerUp: stir,
    onPointerCancel: stir,
    onPointerLeave: stir,
    onKeyUp: stir,
  };
  return [shown.current.value, handlers] as const;
}
