// What the page does by itself, without the engine: the theme, menus, copying and closing dialogs.

const THEME_KEY = "fitlab.theme";
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Storage throws in a sandboxed frame or when blocked; the theme then lasts for this page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function applyTheme(): void {
  document.documentElement.dataset.theme = withStorage((s) => s.getItem(THEME_KEY)) ?? (dark.matches ? "dark" : "light");
}

function switchTheme(): void {
  const page = document.documentElement.dataset;
  const theme = page.theme === "dark" ? "light" : "dark";
  page.theme = theme;
  withStorage((s) => s.setItem(THEME_KEY, theme));
}

/** navigator.clipboard does not exist on a classroom's plain HTTP; copying the selection works everywhere. */
function copy(button: HTMLElement): void {
  const source = document.getElementById(button.dataset.copy ?? "");
  if (source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement) {
    source.select();
  } else if (source) {
    getSelection()?.selectAllChildren(source);
  }
  button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
}

function closeMenus(except: Element | null): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
    menu.open = menu === except;
  }
}

export function setUpChrome(): void {
  applyTheme();
  dark.addEventListener("change", applyTheme);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) {
      return;
    }
    closeMenus(target.closest("a, button") ? null : target.closest("details.menu"));
    const copier = target.closest<HTMLElement>("[data-copy]");
    if (copier) {
      copy(copier);
    } else if (target.closest("[data-theme-switch]")) {
      switchTheme();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      closeMenus(null);
      const close = document.querySelector<HTMLElement>("dialog [data-close]");
      if (close) {
        event.preventDefault();
        close.click();
      }
    }
  });
  // A phone's back gesture closes a dialog without a key.
  document.addEventListener(
    "close",
    ({ target }) => (target as Element).querySelector<HTMLElement>("[data-close]")?.click(),
    true,
  );
}
