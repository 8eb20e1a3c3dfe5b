import morphdom from "morphdom";

/** Applies the engine's markup. `inUse` names a control whose value the user is still changing. */
export function patch(html: string, inUse: (element: Element) => boolean): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) {
    const current = document.getElementById(fresh.id);
    if (current) {
      morphdom(current, fresh, { onBeforeElUpdated: (from, to) => shouldUpdate(from, to, inUse) });
    }
  }
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog:not([open])")) {
    const opener = document.activeElement?.id ?? "";
    dialog.showModal();
    returnFocusTo = opener;
  }
  if (returnFocusTo !== undefined && !document.querySelector("dialog")) {
    document.getElementById(returnFocusTo)?.focus();
    returnFocusTo = undefined;
  }
}

/** A dialog is removed, never closed, so the browser does not give the focus back by itself. */
let returnFocusTo: string | undefined;

function shouldUpdate(from: Element, to: Element, inUse: (element: Element) => boolean): boolean {
  if (from instanceof SVGElement) {
    return !from.isEqualNode(to);
  }
  if (from instanceof HTMLDetailsElement || from instanceof HTMLDialogElement) {
    to.toggleAttribute("open", from.open);
  }
  return !inUse(from);
}
