import { useState } from "preact/hooks";
import { type OfflineStatus, offline } from "../../offline";
import { Button, Notice } from "../../ui";

const STATUS: Record<OfflineStatus, string> = {
  ready: "Serai is saved on this device, and works offline.",
  saving: "Serai is being saved for offline use.",
  unavailable: "Serai is not saved for offline use. It tries once the solver has loaded.",
};

export function Offline() {
  const [refused, setRefused] = useState(false);
  const reset = async () => setRefused(!(await offline.reset()));
  return (
    <>
      <p role="status">{STATUS[offline.status.value]}</p>
      <p class="muted small">
        To install it, choose “Add to Home Screen” in your browser’s menu or share sheet. On an
        iPhone or iPad the installed app starts empty: export your data here first, and import the
        file there.
      </p>
      <p class="muted small">
        If Serai ever seems stuck, a reset downloads it afresh and keeps your data.
      </p>
      <div class="cluster">
        {offline.updateWaiting.value && (
          <Button kind="primary" onClick={offline.applyUpdate}>
            Update now
          </Button>
        )}
        <Button onClick={reset}>Reset the app</Button>
      </div>
      {refused && (
        <Notice kind="warning">
          Nothing was reset, because the site can’t be reached. Connect, and try again.
        </Notice>
      )}
    </>
  );
}
