// Progress and lectures in localStorage, an entry to a key.
import type { Stored } from "./protocol";
import type { Session } from "./session";

const OURS = /^fitlab\.(progress|lecture)\./;

/** What storage would not take. It lasts while the page is open, and is offered again with each save. */
const unsaved = new Map<string, string>();
let warned = false;

export function stored(): Stored {
  let saved: [string, string][] = [];
  try {
    saved = Object.entries(localStorage).filter(([key]) => OURS.test(key));
  } catch {
    // Blocked storage is told of when there is first something to save.
  }
  return Object.fromEntries([...new Map([...saved, ...unsaved])].filter(([, value]) => value !== ""));
}

export function store(entries: Stored | undefined, session: Session): void {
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
        "This browser's storage is blocked or full, so your progress and lectures last only while this page is open. Export progress from the course page, and save a lecture as a file.";
      void session.send({ type: "screen", notice });
    }
  }
}

export function listenToOtherTabs(session: Session): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || OURS.test(key)) {
      void session.send({ type: "screen", stored: {} });
    }
  });
}

/** Storage throws in a sandboxed frame, or when it is blocked or full. These two then forget. */
export function recall(storage: "localStorage" | "sessionStorage", key: string): string | undefined {
  try {
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(storage: "localStorage" | "sessionStorage", key: string, value: string): void {
  try {
    window[storage].setItem(key, value);
  } catch {
    // It lasts while the page is open.
  }
}
