import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { log } from '@chalkpost/runtime';
import { z } from 'zod';
import { builtInManifest, type Remotes } from './remotes';

const files = z.array(z.string().regex(/^[\w./~-]+$/));
const schema = z.object({ files, pages: z.record(z.string(), files) });
const TIME_LIMIT = 10_000;

/** Which files an app always needs, and which for each of its routes. They are relative to `address`. */
export type Manifest = z.infer<typeof schema> & { address: string; isRemote: boolean };

/**
 * The server reads manifests only to tell a browser what to preload. The browser reads them again for itself,
 * so one that is stale or missing here costs round trips and nothing else. No page waits for another host.
 */
export class Manifests {
  private readonly fetched = new Map<string, Manifest | undefined>();
  private readonly fetching = new Set<string>();

  constructor(
    private readonly webRoot: string,
    private readonly publicUrl: string,
  ) {}

  async known(remotes: Remotes): Promise<Manifest[]> {
    const manifests = await Promise.all([
      this.fromDisk('shell', '/'),
      ...Object.entries(remotes).map(async ([name, address]) =>
        address === builtInManifest(name) ? this.fromDisk(name, address) : this.lastFetched(name, address),
      ),
    ]);
    return manifests.filter((manifest) => manifest !== undefined);
  }

  private async fromDisk(name: string, address: string): Promise<Manifest | undefined> {
    try {
      const text = await readFile(join(this.webRoot, name, 'manifest.json'), 'utf8');
      return { ...schema.parse(JSON.parse(text)), address, isRemote: name !== 'shell' };
    } catch (err) {
      log.debug({ err, app: name }, 'An app is not built, so it is not preloaded');
    }
  }

  private lastFetched(name: string, address: string): Manifest | undefined {
    if (!this.fetching.has(name)) void this.refresh(name, address);
    const manifest = this.fetched.get(name);
    return manifest?.address === address ? manifest : undefined;
  }

  private async refresh(name: string, address: string): Promise<void> {
    this.fetching.add(name);
    try {
      const signal = AbortSignal.timeout(TIME_LIMIT);
      const response = await fetch(new URL(address, this.publicUrl), { signal, redirect: 'error' });
      this.fetched.set(name, { ...schema.parse(await response.json()), address, isRemote: true });
    } catch (err) {
      const wasFailing = this.fetched.has(name) && !this.fetched.get(name);
      if (!wasFailing)
        log.warn({ err, app: name }, 'A manifest cannot be read, so its remote is not preloaded');
      this.fetched.set(name, undefined);
    } finally {
      this.fetching.delete(name);
    }
  }
}
