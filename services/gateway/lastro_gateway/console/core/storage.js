// What this browser remembers: for one tab in sessionStorage, for the device in localStorage.

const PREFIX = "lastro.";

export const remembered = {
  get: (name) => sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name),
  /** On the device, unless other storages are named. */
  set(name, value, storages = [localStorage]) {
    this.forget(name);
    if (value) for (const storage of storages) storage.setItem(PREFIX + name, value);
  },
  forget(name) {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(PREFIX + name);
  },
};

// One tab cannot clear another's storage. So signing out leaves a mark on the device, and a tab
// that finds a mark it has not seen, at once or when it wakes, clears its own.
const SIGNED_OUT = `${PREFIX}signed-out`;

function clearIfSignedOut() {
  const mark = localStorage.getItem(SIGNED_OUT);
  if (mark === null || mark === sessionStorage.getItem(SIGNED_OUT)) return false;
  sessionStorage.clear();
  sessionStorage.setItem(SIGNED_OUT, mark);
  return true;
}

export function signOutOfEveryTab() {
  for (const name of Object.keys(localStorage))
    if (name.startsWith(PREFIX) && name !== `${PREFIX}theme`) localStorage.removeItem(name);
  localStorage.setItem(SIGNED_OUT, String(Date.now()));
  leaveIfSignedOut();
}

const leaveIfSignedOut = () => clearIfSignedOut() && location.reload();

clearIfSignedOut();
addEventListener("storage", leaveIfSignedOut);
addEventListener("pageshow", leaveIfSignedOut);
