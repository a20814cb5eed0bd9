import { ownerOf } from '@chalkpost/remote-manifest';
import type { Remote } from '@chalkpost/shell-contract';
import * as federation from '@module-federation/enhanced/runtime';
import { readCatalogue } from './catalogue';
import { pageMayLoadFrom } from './listings';
import { NotLoaded } from './not-loaded';
import { releasePlugin } from './release-plugin';

const timeLimit = 10_000;
const loads = new Map<string, Promise<Remote>>();
const attempts = new Map<string, number>();

/** Has an event for each remote that has loaded, under its name. */
export const arrivals = new EventTarget();

/** Returns the same promise, fulfilled or rejected, until the remote is forgotten. */
export function loadRemote(name: string): Promise<Remote> {
  const load = loads.get(name) ?? attemptLoad(name);
  loads.set(name, load);
  return load;
}

export function forgetRemote(name: string): void {
  loads.delete(name);
}

/** Starts on the first page's remote while the session is still being asked for. */
export function startFederation(pathname: string): void {
  federation.registerPlugins([releasePlugin]);
  readCatalogue({ afresh: false })
    .then((listings) => {
      const owner = ownerOf(
        listings.flatMap(({ declaration }) => declaration ?? []),
        pathname,
      );
      return owner && loadRemote(owner.name);
    })
    // A failure is shown by the boundary of whatever needs the remote.
    .catch(() => undefined);
}

async function attemptLoad(name: string) {
  try {
    const remote = await withinTimeLimit(fetchRemote(name));
    arrivals.dispatchEvent(new Event(name));
    return remote;
  } catch (cause) {
    if (cause instanceof NotLoaded) throw cause;
    // The runtime has no code for a shared library that it refuses.
    const reason = /does not satisfy the requirement/.test(String(cause)) ? 'incompatible' : 'broken';
    throw new NotLoaded(reason, `"${name}" could not be loaded: ${String(cause)}`, { cause });
  }
}

async function fetchRemote(name: string) {
  const attempt = (attempts.get(name) ?? 0) + 1;
  attempts.set(name, attempt);

  // A later attempt finds a release that has been made, or rolled back, since the page was opened.
  const listing = (await readCatalogue({ afresh: attempt > 1 })).find((one) => one.name === name);
  if (!listing) throw new Error('/remotes.json does not name it');
  const entry = new URL(listing.entry, location.origin);
  if (!pageMayLoadFrom(entry)) throw new NotLoaded('moved', `"${name}" has moved to ${entry.origin}`);
  // A browser remembers a failed preload, and joins a request that hangs. A different URL avoids both.
  if (attempt > 1) entry.searchParams.set('attempt', String(attempt));

  // With a name for each attempt, one that timed out and responds after all cannot disturb the next.
  const registered = `${name}.${attempt}`;
  federation.registerRemotes([{ name: registered, entry: entry.href }]);
  await federation.preloadRemote([{ nameOrAlias: registered, filter: isYetToPreload }]).catch(rethrowCause);
  const remote = (await federation.loadRemote<{ default?: Remote }>(`${registered}/remote`))?.default;
  if (!remote) throw new Error('its ./remote has no default export');
  return remote;
}

/** The runtime would wait for ever on a link that the server has sent, and that has already loaded. */
function isYetToPreload(url: string) {
  return ![...document.querySelectorAll('link')].some(({ href }) => href === url);
}

function rethrowCause(error: Error & { failedResults?: { error?: Error }[] }): never {
  throw error.failedResults?.[0]?.error ?? error;
}

function withinTimeLimit(load: Promise<Remote>) {
  return new Promise<Remote>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('it took too long')), timeLimit);
    void load.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
