import { useEffect, useRef, useState } from "preact/hooks";
import {
  engine,
  isCancelled,
  type Progress,
  type ReplyOf,
  type RequestOf,
  type Route,
} from "../engine";
import { allInTerms } from "../ui/terms";
import { answersKey } from "./provide";

export interface Call<Reply> {
  /** The reply or, until it comes, the best result so far. */
  value?: Reply;
  running: boolean;
  progress?: Progress<Reply>;
  error?: string;
}

/**
 * Call a route, and again whenever the request changes; null asks nothing. A call is dropped when
 * its request is replaced or its component goes, and its results are never shown for another.
 */
export function useCall<R extends Route>(route: R, request: RequestOf<R> | null): Call<ReplyOf<R>> {
  const key = request === null ? null : route + JSON.stringify(request) + answersKey.value;
  const [state, setState] = useState<{ key: string; call: Call<ReplyOf<R>> }>();

  useEffect(() => {
    if (key === null || request === null) return setState(undefined);
    const controller = new AbortController();
    const show = (call: Call<ReplyOf<R>>) => setState({ key, call: allInTerms(call) });
    engine
      .call(route, request, {
        signal: controller.signal,
        onProgress: (progress) =>
          show({ running: true, progress, value: progress.best ?? undefined }),
      })
      .then(
        (value) => show({ running: false, value }),
        (error) => isCancelled(error) || show({ running: false, error: error.message }),
      );
    return () => controller.abort();
  }, [key]);

  return state?.key === key ? state.call : { running: key !== null };
}

/** A value or, while its successor is worked out, the last one: the page then doesn't flicker. */
export function useLast<T>(value: T | undefined, wanted: boolean): T | undefined {
  const last = useRef(value);
  const ready = engine.status.value.state === "ready";
  if (value !== undefined || !wanted || !ready) last.current = value;
  return last.current;
}
