// The cloud save. It sends one change at a time, and never overwrites another device's unasked.
const SAVE = "/v1/players/{id}/saves/{slot}";
const slot = "main";
const RETRY_MS = 5000;

export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** `keepsMine(mine, theirs)` settles a conflict. `onReplaced` hears when their data took over. */
export async function openSave(player, { keepsMine, onReplaced, onStatus }) {
  const read = () =>
    player.call(`GET ${SAVE}`, { slot }).catch((error) => {
      if (error.code !== "unknown_save") throw error;
      return { data: { run: null }, revision: 0 };
    });
  let stored = await read();
  let { data } = stored;
  let isChanged = false;
  let sending;

  async function sendOnce() {
    try {
      const mine = { slot, data, revision: stored.revision };
      const { result } = await player.call(`PUT ${SAVE}`, mine);
      stored = { ...mine, ...result };
    } catch (error) {
      if (error.code !== "stale_revision") throw error;
      const theirs = await read();
      // The other device may have come back to where this one started, as after a whole run.
      isChanged = isSame(theirs.data, stored.data) || (await keepsMine(data, theirs.data));
      stored = theirs;
      if (!isChanged) onReplaced((data = theirs.data));
    }
  }

  async function sendAll() {
    onStatus("Saving…");
    while (isChanged) {
      isChanged = false;
      await sendOnce().catch(async (error) => {
        isChanged = true;
        onStatus(`Not saved yet. ${error.message}`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      });
    }
    onStatus("Saved");
    sending = undefined;
  }

  function set(changed) {
    [data, isChanged] = [changed, true];
    sending ??= sendAll();
  }

  /** Takes up what another device has saved, unless this one has a change to send. */
  async function catchUp() {
    const theirs = await read().catch(() => stored);
    if (sending || theirs.revision <= stored.revision) return;
    stored = theirs;
    onReplaced((data = theirs.data));
  }

  return { get: () => data, set, catchUp, sent: () => sending };
}
