import { useLayoutEffect, useState } from "preact/hooks";
import type { Call } from "../../app";
import { useTask } from "../../app/useTask";
import type { ReplyOf, RequestOf, Route } from "../../engine";

/** Long enough that a list is not read after each typed letter. */
const PAUSE = 400;

/** Read what the player has given, and again whenever `inputs` change. Null reads nothing. */
export function usePreview<R extends Route>(
  route: R,
  request: (() => Promise<RequestOf<R>>) | null,
  inputs: readonly unknown[],
): Call<ReplyOf<R>> {
  const task = useTask(route);
  const [paused, setPaused] = useState(false);
  useLayoutEffect(() => {
    task.cancel();
    setPaused(request !== null);
    if (!request) return;
    const timer = setTimeout(() => {
      setPaused(false);
      task.run(request);
    }, PAUSE);
    return () => clearTimeout(timer);
  }, inputs);
  return paused ? { running: true } : task;
}
