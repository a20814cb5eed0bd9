import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { builtInEntry, readManifest, type Release } from '@chalkpost/remote-manifest';
import { log } from '@chalkpost/runtime';

export interface BuiltApps {
  shell?: Release;
  /** By name, in the order of their names. */
  remotes: Map<string, Release>;
}

/** The apps that the product serves itself: each folder of `webRoot` that holds a manifest. */
export async function builtApps(webRoot: string): Promise<BuiltApps> {
  const folders = (await readdir(webRoot).catch(() => [])).sort();
  const found = await Promise.all(folders.map((name) => releaseIn(webRoot, name)));
  const remotes = new Map(
    found.filter((release) => release !== undefined).map((release) => [release.declaration.name, release]),
  );
  const shell = remotes.get('shell');
  remotes.delete('shell');
  return { shell, remotes };
}

/**
 * Where each remote is, in the order in which they may claim addresses. Those that the file leaves alone come
 * first, and new ones last, so that a release cannot take the addresses of a remote that it has nothing to do with.
 */
export function withBuiltIn({ remotes }: BuiltApps, entries: Map<string, string>): Map<string, string> {
  const names = [...remotes.keys()];
  const ordered = [...names.filter((name) => !entries.has(name)), ...names, ...entries.keys()];
  return new Map(ordered.map((name) => [name, entries.get(name) ?? builtInEntry(name)]));
}

async function releaseIn(webRoot: string, name: string): Promise<Release | undefined> {
  try {
    return readManifest(JSON.parse(await readFile(join(webRoot, name, 'mf-manifest.json'), 'utf8')), name);
  } catch (err) {
    log.debug({ err, folder: name }, 'A folder holds no built app');
  }
}
