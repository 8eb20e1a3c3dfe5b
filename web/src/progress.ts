// The student's progress in localStorage, an entry to a key.
import type { Stored } from "./protocol";
import type { Session } from "./session";

const NAMESPACE = "fitlab.progress.";

/** What storage would not take. It lasts while the page is open, and is offered again with each save. */
const unsaved = new Map<string, string>();
let warned = false;

export function storedProgress(): Stored {
  let saved: [string, string][] = [];
  try {
    saved = Object.entries(localStorage).filter(([key]) => key.startsWith(NAMESPACE));
  } catch {
    // Blocked storage is told of when there is first something to save.
  }
  return Object.fromEntries([...new Map([...saved, ...unsaved])].filter(([, value]) => value !== ""));
}

export function storeProgress(entries: Stored | undefined, session: Session): void {
  if (!entries) {
    return;
  }
  for (const [key, value] of Object.entries(entries)) {
    unsaved.set(key, value);
  }
  try {
    for (const [key, value] of unsaved) {
      if (value === "") {
        localStorage.removeItem(key);
      } else {
        localStorage.setItem(key, value);
      }
      unsaved.delete(key);
    }
    warned = false;
  } catch {
    if (!warned) {
      warned = true;
      const notice =
        "This browser's storage is blocked or full, so your progress lasts only while this page is open. Export it from the course page.";
      void session.send({ type: "screen", notice });
    }
  }
}

export function listenToOtherTabs(session: Session): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(NAMESPACE)) {
      void session.send({ type: "screen", stored: {} });
    }
  });
}
