import { Icon } from "../ui";
import { href } from "./router";
import { PLACES, type Place, SETTINGS, type View } from "./views";

export function Masthead({ current }: { current?: View }) {
  const here = [...PLACES, SETTINGS].find(({ views }) => current && views.includes(current));
  const linkTo = (place: Place) => ({
    href: href(place.views[0].name),
    "aria-current": place === here ? ("page" as const) : undefined,
  });
  return (
    <header>
      <div class="masthead">
        <a class="brand" href={href("solve")}>
          <svg viewBox="0 0 20 22" aria-hidden="true">
            <path d="M0 22V10a10 10 0 0120 0v12z" fill="var(--accent)" />
            <path d="M5 22V11a5 5 0 0110 0v11z" fill="var(--paper)" />
            <circle cx="10" cy="12" r="2.6" fill="var(--yellow)" />
          </svg>
          Serai
        </a>
        <nav aria-label="Places">
          {PLACES.map((place) => (
            <a key={place.title} {...linkTo(place)}>
              {place.title}
            </a>
          ))}
        </nav>
        <a class="icon-button" {...linkTo(SETTINGS)}>
          <Icon name="settings" />
          <span class="visually-hidden">{SETTINGS.title}</span>
        </a>
      </div>
      {here?.views[1] && (
        <nav class="tabs" aria-label={here.title}>
          {here.views.map((view) => (
            <a
              key={view.name}
              href={href(view.name)}
              aria-current={view === current ? "page" : undefined}
            >
              {view.title}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
