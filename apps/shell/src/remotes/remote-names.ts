export type RemoteName = 'homework' | 'people-groups' | 'billing';

const owners = new Map<string, RemoteName>([
  ['homework', 'homework'],
  ['submissions', 'homework'],
  ['insights', 'homework'],
  ['people', 'people-groups'],
  ['groups', 'people-groups'],
  ['gradebook', 'people-groups'],
  ['account', 'billing'],
]);

/** A remote owns every address under its first segments. */
export function remoteAt(pathname: string): RemoteName | undefined {
  return owners.get(pathname.split('/')[1] ?? '');
}

export function remoteOfDialog(name: string): RemoteName | undefined {
  return [...owners.values()].find((remote) => name.startsWith(`${remote}/`));
}
