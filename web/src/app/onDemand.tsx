import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { toast } from "../ui";

/**
 * The components of a module that is downloaded when one of them is first shown, so that the
 * first load goes without it.
 */
export function onDemand<Module>(load: () => Promise<Module>) {
  const loaded = signal<Module | undefined>(undefined);
  let asked = false;

  function fetchModule() {
    if (asked) return;
    asked = true;
    load().then(
      (module) => {
        loaded.value = module;
      },
      () => toast("Part of the page could not be downloaded. Check the connection, and reload."),
    );
  }

  function part<Name extends keyof Module>(name: Name) {
    return function OnDemand(props: object) {
      fetchModule();
      const Content = loaded.value?.[name] as ComponentType | undefined;
      return Content ? <Content {...props} /> : null;
    } as Module[Name];
  }

  return { part, fetchModule };
}
