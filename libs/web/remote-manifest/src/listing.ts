import type { Declaration } from './manifest';

/** One remote in `/remotes.json`, which lists them in the order in which they may claim addresses. */
export interface Listing {
  name: string;
  /** The URL of its manifest, or a path on this server. */
  entry: string;
  /**
   * The last declaration that the server could read under this name, so a remote whose host is down keeps its
   * entries.
   */
  declaration?: Declaration;
  /** The server has not read `entry` yet, or cannot. The shell then reads it for itself. */
  isStale: boolean;
}

export function builtInEntry(name: string): string {
  return `/remotes/${name}/mf-manifest.json`;
}
