import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, LinkButton, Notice, ProgressBar } from "../ui";
import { announcement } from "../ui/announce";
import { Toasts } from "../ui/Toast";
import { Banners } from "./Banners";
import { Masthead } from "./Masthead";
import { address, href } from "./router";
import { loadView, type View, type ViewProps, viewNamed } from "./views";

export function App() {
  const { params } = address.value;
  const view = viewNamed(address.value.view);
  const name = view?.name;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(name);

  useLayoutEffect(() => {
    if (shown.current !== name) {
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    }
    shown.current = name;
    document.title =
      name === "solve"
        ? "Serai: Wordle hints and best guesses"
        : `${view?.title ?? "No such page"} · Serai`;
  }, [name]);

  return (
    <>
      <Masthead current={view} />
      <main ref={main} tabIndex={-1}>
        <Banners />
        {view ? <Screen key={name} view={view} params={params} /> : <NotFound />}
      </main>
      <Toasts />
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}

/** A view, fetched when it is first opened. If it fails, the rest of the app goes on working. */
function Screen({ view, params }: { view: View } & ViewProps) {
  const [Content, setContent] = useState<ComponentType<ViewProps>>();
  const [missing, setMissing] = useState(false);
  const [crash] = useErrorBoundary((error) => console.error(error));

  useEffect(() => {
    loadView(view).then(
      (module) => setContent(() => module.default),
      () => setMissing(true),
    );
  }, []);

  if (Content && !crash) return <Content params={params} />;
  if (!missing && !crash) {
    return (
      <div class="page">
        <ProgressBar label={`Opening ${view.title}`} />
      </div>
    );
  }
  return (
    <Failure title={view.title} action={<Button onClick={() => location.reload()}>Reload</Button>}>
      {crash ? `This view broke (${crash}).` : "This view could not be downloaded."} Your games are
      safe.
    </Failure>
  );
}

function NotFound() {
  const action = <LinkButton href={href("solve")}>Go to the board</LinkButton>;
  return (
    <Failure title="No such page" action={action}>
      This link leads nowhere. It may have been cut short.
    </Failure>
  );
}

function Failure(props: { title: string; action: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="page">
      <h1>{props.title}</h1>
      <Notice kind="error">
        <p>{props.children}</p>
        {props.action}
      </Notice>
    </div>
  );
}
