// Keeps one whole release in a cache, so that the course works with no network.
export {};

/** The site writes this in front of the script: the release's hash, and its files with their integrity hashes. */
declare const RELEASE: { id: string; files: Record<string, string> };

interface Waitable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

// Several sites may share an origin, and so its caches.
const family = `fitlab ${registration.scope} `;
const current = family + RELEASE.id;

const isHashed = (path: string): boolean => path.startsWith("assets/");

/** Fails as a whole unless every file is this release's own, so a half-finished upload is never installed. */
async function install(): Promise<void> {
  const requests = Object.entries(RELEASE.files).map(
    ([path, integrity]) =>
      new Request(new URL(path, registration.scope), { integrity, cache: isHashed(path) ? "default" : "no-cache" }),
  );
  try {
    await (await caches.open(current)).addAll(requests);
  } catch (error) {
    await caches.delete(current);
    throw error;
  }
  await skipWaiting();
}

/** The release before stays, since pages that are still open may ask for its assets. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request: Request, path: string): Promise<Response> {
  const cache = await caches.open(current);
  const url = registration.scope + path.replace(/(^|\/)index\.html$/, "$1");
  const kept = await (isHashed(path) ? caches : cache).match(url, { ignoreVary: true });
  if (kept) {
    return kept;
  }
  if (`${path}/` in RELEASE.files) {
    return Response.redirect(`${url}/`);
  }
  const response = await fetch(request);
  // The workbook reader is kept once it has been needed.
  if (isHashed(path) && response.ok) {
    void cache.put(url, response.clone());
  }
  return response;
}

addEventListener("install", (event) => (event as Waitable).waitUntil(install()));
addEventListener("activate", (event) => (event as Waitable).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method === "GET" && url.startsWith(registration.scope)) {
    (event as FetchEvent).respondWith(respond(request, url.slice(registration.scope.length)));
  }
});
