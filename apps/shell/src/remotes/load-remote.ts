import { contractVersion, type Remote } from '@chalkpost/shell-contract';
import { runContainer } from './container';
import { addressesOfThisPage, manifestAddress, pageMayLoadFrom } from './remote-addresses';
import { remoteAt, type RemoteName } from './remote-names';

const timeLimit = 10_000;
const loads = new Map<RemoteName, Promise<Remote>>();
const attempts = new Map<RemoteName, number>();

class NewerContract extends Error {}

/** A page's security policy cannot be widened, so only a new page can load from a new host. */
export class MovedToNewHost extends Error {}

/** The second is how Module Federation refuses a shared library. */
export function isIncompatible(error: unknown): boolean {
  return error instanceof NewerContract || String(error).includes('Unsatisfied version');
}

/** Gives the same promise, kept or broken, until the remote is forgotten. */
export function loadRemote(name: RemoteName): Promise<Remote> {
  const load = loads.get(name) ?? withinTimeLimit(fetchRemote(name));
  loads.set(name, load);
  return load;
}

export function forgetRemote(name: RemoteName): void {
  loads.delete(name);
}

/** Starts on the first page's remote while the session is still being asked for. */
export function preloadRemoteAt(pathname: string): void {
  const name = remoteAt(pathname);
  // A failure is shown by the boundary of whatever needs the remote.
  (name ? loadRemote(name) : addressesOfThisPage()).catch(() => undefined);
}

async function fetchRemote(name: RemoteName) {
  const attempt = (attempts.get(name) ?? 0) + 1;
  attempts.set(name, attempt);

  const address = await manifestAddress(name, attempt > 1);
  if (!(await pageMayLoadFrom(address))) throw new MovedToNewHost(`"${name}" has moved to ${address.origin}`);

  const remote = await runContainer(address, attempt);
  if (!remote || !(remote.contractVersion <= contractVersion)) {
    throw new NewerContract(
      `"${name}" needs contract version ${remote?.contractVersion}, and this shell has ${contractVersion}`,
    );
  }
  return remote;
}

function withinTimeLimit(load: Promise<Remote>) {
  return new Promise<Remote>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The remote took too long to load')), timeLimit);
    void load.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
