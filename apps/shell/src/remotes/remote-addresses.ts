import type { RemoteName } from './remote-names';

type Addresses = Partial<Record<RemoteName, string>>;

let ofThisPage: Promise<Addresses> | undefined;

/** The list as it was when the page was sent, and so the one that the page's security policy follows. */
export function addressesOfThisPage(): Promise<Addresses> {
  return (ofThisPage ??= readAddresses().catch((error: unknown) => {
    ofThisPage = undefined;
    throw error;
  }));
}

/** Where a remote's manifest is. `afresh` finds one that has since been released again, or rolled back. */
export async function manifestAddress(name: RemoteName, afresh: boolean): Promise<URL> {
  const address = (await (afresh ? readAddresses() : addressesOfThisPage()))[name];
  if (!address) throw new Error(`/remotes.json does not name "${name}"`);
  return new URL(address, location.origin);
}

export async function pageMayLoadFrom({ origin }: URL): Promise<boolean> {
  const allowed = ['/', ...Object.values(await addressesOfThisPage())];
  return allowed.some((address) => new URL(address, location.origin).origin === origin);
}

async function readAddresses() {
  const response = await fetch('/remotes.json');
  if (!response.ok) throw new Error(`/remotes.json answered ${response.status}`);
  return (await response.json()) as Addresses;
}
