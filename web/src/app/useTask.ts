import { useEffect, useRef, useState } from "preact/hooks";
import { engine, isCancelled, type ReplyOf, type RequestOf, type Route } from "../engine";
import type { Call } from "./useCall";

export interface Task<R extends Route> extends Call<ReplyOf<R>> {
  /** The reply; nothing if the call failed or was cancelled. Making the request may fail too. */
  run(request: () => RequestOf<R> | Promise<RequestOf<R>>): Promise<ReplyOf<R> | undefined>;
  cancel(): void;
}

/** Call a route when the player asks, such as with a file. A new run drops the one before it. */
export function useTask<R extends Route>(route: R): Task<R> {
  const [call, setCall] = useState<Call<ReplyOf<R>>>({ running: false });
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function cancel() {
    current.current?.abort();
    setCall({ running: false });
  }

  const run: Task<R>["run"] = async (request) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    setCall({ running: true });
    try {
      const value = await engine.call(route, await request(), {
        signal,
        onProgress: (progress) => setCall({ running: true, progress }),
      });
      setCall({ running: false, value });
      return value;
    } catch (error) {
      if (!isCancelled(error)) setCall({ running: false, error: (error as Error).message });
      return undefined;
    }
  };

  return { ...call, run, cancel };
}
