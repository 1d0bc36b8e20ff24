import { RUNG } from "../../record";
import { changeSetting } from "../../store/settings";
import { Button } from "../../ui";

interface Props {
  /** The player has never said whether they want hints or everything. */
  undecided: boolean;
  counted: boolean;
  opening: boolean;
  onClimb: (rung: number) => void;
}

/** What stands in for the advice until the player asks for it. */
export function Hints({ undecided, counted, opening, onClimb }: Props) {
  return (
    <div class="next-hint">
      {counted || opening ? (
        <Button icon="bulb" onClick={() => onClimb(RUNG.best)}>
          Show the best {opening ? "opener" : "guess"}
        </Button>
      ) : (
        <Button icon="bulb" onClick={() => onClimb(RUNG.count)}>
          How many words are left?
        </Button>
      )}
      <div class="cluster spread">
        {counted && !opening && <span class="muted small">Tap a board for its words.</span>}
        {undecided && (
          <Button kind="quiet" onClick={() => changeSetting("help", "everything")}>
            Always show everything
          </Button>
        )}
      </div>
    </div>
  );
}
