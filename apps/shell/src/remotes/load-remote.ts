import { contractVersion, type Remote } from '@chalkpost/shell-contract';
import { loadRemote as loadModule, registerRemotes } from '@module-federation/enhanced/runtime';
import { remoteAt, type RemoteName } from './remote-names';

const timeLimit = 10_000;
const loads = new Map<RemoteName, Promise<Remote>>();

export class IncompatibleRemote extends Error {}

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
  // A failure is shown by the boundary, which gets this same promise.
  if (name) loadRemote(name).catch(() => undefined);
}

async function fetchRemote(name: RemoteName) {
  // Read for every load, so that a retry finds a remote that has been moved or rolled back.
  const response = await fetch('/remotes.json');
  const entry = ((await response.json()) as Partial<Record<RemoteName, string>>)[name];
  if (!entry) throw new Error(`/remotes.json does not name "${name}"`);

  registerRemotes([{ name, entry }], { force: true });
  const remote = (await loadModule<{ default?: Remote }>(`${name}/remote`))?.default;
  if (!remote || !(remote.contractVersion <= contractVersion)) {
    throw new IncompatibleRemote(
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
