import { reach } from '@chalkpost/api-client';
import type { Listing } from '@chalkpost/remote-manifest';

/** Those in the list when the page was sent, and so the ones that the page's security policy allows. */
let origins: string[] | undefined;

export async function readListings(): Promise<Listing[]> {
  const response = await reach('/remotes.json');
  if (!response.ok) throw new Error(`/remotes.json answered ${response.status}`);
  const listings = (await response.json()) as Listing[];
  origins ??= listings.map(({ entry }) => new URL(entry, location.origin).origin);
  return listings;
}

export function pageMayLoadFrom({ origin }: URL): boolean {
  return origin === location.origin || (origins?.includes(origin) ?? false);
}
