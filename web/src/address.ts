// Keeps the address bar and the engine's state in step.

/** Safari throws after 100 history writes in 30 seconds. */
const WRITES_PER_WINDOW = 60;
const WINDOW_MS = 30_000;

export class Address {
  private writes: number[] = [];
  private deferred: number | undefined;

  /** In the single file, the root is that file, and the fragment names the lab. */
  constructor(
    readonly root: URL,
    private readonly single: boolean,
  ) {}

  /** The lab that the address names, or "" for the course. */
  get page(): string {
    if (this.single) {
      return new URLSearchParams(location.hash.slice(1)).get("lab") ?? "";
    }
    return location.pathname.slice(this.root.pathname.length).replace(/\/?(index\.html)?$/, "");
  }

  private urlOf(page: string, link: string): string {
    const fragment = [this.single && page ? `lab=${page}` : "", link].filter(Boolean).join("&");
    const path = this.single ? this.root.href : `${this.root.href}${page}${page && "/"}`;
    return path + location.search + (fragment && `#${fragment}`);
  }

  /** Writing takes a millisecond or two, which the picture should not wait for. */
  writeSoon(page: string, link: string): void {
    clearTimeout(this.deferred);
    this.deferred = setTimeout(() => this.write(page, link));
  }

  write(page: string, link: string, newEntry = false): void {
    clearTimeout(this.deferred);
    const url = this.urlOf(page, link);
    if (url === location.href) {
      return;
    }
    const now = performance.now();
    this.writes = this.writes.filter((time) => now - time < WINDOW_MS);
    if (newEntry) {
      history.pushState(null, "", url);
    } else if (page !== this.page || this.writes.length < WRITES_PER_WINDOW || now - (this.writes.at(-1) ?? 0) >= 1000) {
      history.replaceState(null, "", url);
    } else {
      this.deferred = setTimeout(() => this.write(page, link), 250);
      return;
    }
    this.writes.push(now);
  }
}
