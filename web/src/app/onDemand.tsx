import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { toast } from "../ui";

/** A component that is downloaded when it is first shown, so that the first load goes without it. */
export function onDemand<P extends object>(load: () => Promise<ComponentType<P>>) {
  const loaded = signal<ComponentType<P> | undefined>(undefined);
  let asked = false;
  return function OnDemand(props: P) {
    if (!asked) {
      asked = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => toast("Part of the page could not be downloaded. Check the connection, and reload."),
      );
    }
    const Content = loaded.value;
    return Content ? <Content {...props} /> : null;
  };
}
