/** Practice: a dealt word, played as in the real game, with a coach. */

import { useLayoutEffect } from "preact/hooks";
import { gameLink, href, navigate, type ViewProps, Waiting } from "../../app";
import { gameById } from "../../store/games";
import { LinkButton, Notice } from "../../ui";
import { dealtOf, isDealt } from "./deals";
import { Menu } from "./Menu";
import { Play } from "./Play";
import { useDeal } from "./useDeal";
import "./practice.css";

export default function Practice({ params }: ViewProps) {
  const id = params.get("id");
  const record = id ? gameById(id) : undefined;
  const deal = useDeal(params);
  const isElsewhere = record && !isDealt(record);

  useLayoutEffect(() => {
    if (isElsewhere) navigate(gameLink(record), { replace: true });
  }, [isElsewhere]);

  const game = record && !isElsewhere ? dealtOf(record) : deal?.value;
  if (game) return <Play dealt={game} />;
  if (!id && !deal) return <Menu />;
  return (
    <div class="page">
      <h1>Practice</h1>
      {deal ? (
        <Waiting call={deal} label="Dealing" />
      ) : (
        <Notice>This game is not on this device, or was deleted.</Notice>
      )}
      <div class="cluster">
        <LinkButton href={href("practice")}>Choose another game</LinkButton>
      </div>
    </div>
  );
}
