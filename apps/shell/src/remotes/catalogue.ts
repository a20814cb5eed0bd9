import { settleClaims, type Declaration, type Listing } from '@chalkpost/remote-manifest';
import { useSyncExternalStore } from 'react';
import ownParts from '../own-parts';
import { pageMayLoadFrom, readListings } from './listings';

/** Which remotes there are, and what they add. */
export interface Catalogue {
  declarations: Declaration[];
  /** Whether an undeclared path is surely unknown, may yet be declared, or cannot be determined. */
  state: 'complete' | 'reading' | 'incomplete';
}

const shellRoutes = ownParts.parts.routes.map(({ path = '' }) => path);
const watchers = new Set<() => void>();
let catalogue: Catalogue = { declarations: [], state: 'reading' };
let latest: Promise<Listing[]> | undefined;

export function useCatalogue(): Catalogue {
  return useSyncExternalStore(watch, () => catalogue);
}

/** Returns the list as soon as the server sends it. Manifests that the server could not read are read after that. */
export function readCatalogue({ afresh }: { afresh: boolean }): Promise<Listing[]> {
  if (latest && !afresh) return latest;
  const reading = readListings();
  latest = reading;
  reading.then(
    (listings) => complete(listings, () => latest === reading),
    (error: unknown) => {
      console.error(error);
      if (latest !== reading) return;
      latest = undefined;
      publish({ ...catalogue, state: 'incomplete' });
    },
  );
  return reading;
}

async function complete(listings: Listing[], isLatest: () => boolean) {
  const known = new Map(catalogue.declarations.map((declaration) => [declaration.name, declaration]));
  for (const { name, declaration } of listings) if (declaration) known.set(name, declaration);
  const unread = new Set(listings.filter(({ isStale }) => isStale));

  function update() {
    if (!isLatest()) return;
    const declarations = listings.flatMap(({ name }) => known.get(name) ?? []);
    const { accepted, refused } = settleClaims(declarations, shellRoutes);
    const whole = declarations.length === listings.length ? 'complete' : 'incomplete';
    publish({ declarations: accepted, state: unread.size > 0 ? 'reading' : whole });
    if (unread.size > 0) return;
    for (const [name, why] of refused) console.error(`The remote "${name}" is left out: ${why}`);
  }

  update();
  await Promise.all(
    [...unread].map(async (listing) => {
      const declaration = await declarationOf(listing);
      if (declaration) known.set(listing.name, declaration);
      unread.delete(listing);
      update();
    }),
  );
}

async function declarationOf({ name, entry }: Listing) {
  const url = new URL(entry, location.origin);
  try {
    if (!pageMayLoadFrom(url)) return undefined;
    // Its schema stays out of the first screen, since the server has nearly always read the manifest.
    const { fetchManifest } = await import('./fetch-manifest');
    return (await fetchManifest(url, name)).declaration;
  } catch (error) {
    console.error(`The remote "${name}" at ${url.href} cannot be used:`, error);
  }
}

function publish(next: Catalogue) {
  catalogue = next;
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}
