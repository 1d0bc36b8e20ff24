import { addedAnswers } from "../../store/answers";
import { discardUnreadable } from "../../store/backup";
import { games } from "../../store/games";
import { wordLists } from "../../store/lists";
import { troubles } from "../../store/storage";
import { Button, plural } from "../../ui";
import { Backup } from "./Backup";

export function YourData() {
  const unreadable = troubles.value.some((trouble) => trouble === "corrupt" || trouble === "newer");

  function discard() {
    if (confirm("Delete the saved data that can’t be read? Export keeps a copy of it.")) {
      discardUnreadable();
    }
  }

  return (
    <>
      <p>
        This device keeps your settings, {plural(games.value.length, "game")},{" "}
        {plural(addedAnswers.value.length, "added answer")} and{" "}
        {plural(wordLists.items.value.length, "word list")}. Nothing is sent anywhere.
      </p>
      <Backup />
      {unreadable && (
        <Button kind="danger" icon="trash" onClick={discard}>
          Delete unreadable data
        </Button>
      )}
      <p class="muted small">
        An import adds to what is here. Safari clears a site’s data after a week without a visit,
        unless the site is on your home screen. There it starts empty, so export here and import
        there.
      </p>
    </>
  );
}
