import type { Settings } from '@chalkpost/config';
import {
  builtInEntry,
  fetchManifest,
  type Listing,
  type Release,
  type ReleaseFiles,
} from '@chalkpost/remote-manifest';
import { log } from '@chalkpost/runtime';
import { builtApps, withBuiltIn } from './built-apps';
import { readRemotesFile } from './remotes-file';

export interface Deployment {
  shell?: Release;
  /** With `files` where the listing is not stale. */
  remotes: { listing: Listing; files?: ReleaseFiles }[];
}

interface Reading {
  entry: string;
  failed: boolean;
  lastGood?: Release;
}

/**
 * Which remotes are deployed, and what they declare. `REMOTES_FILE` is read each time, so a team deploys with no
 * restart. Manifests on other hosts are read in the background, so no page waits for another host.
 */
export class Remotes {
  private entries = new Map<string, string>();
  private reported = '';
  private readonly readings = new Map<string, Reading>();
  private readonly underWay = new Set<string>();

  constructor(
    private readonly settings: Settings,
    private readonly webRoot: string,
  ) {
    this.readFile();
  }

  async current(): Promise<Deployment> {
    try {
      this.readFile();
    } catch (err) {
      // A file that is caught half written, or is broken, must not take the pages down.
      log.error({ err }, 'The last good remotes stay in use');
    }
    const built = await builtApps(this.webRoot);
    const remotes = [...withBuiltIn(built, this.entries)].map(([name, entry]) => {
      const builtIn = built.remotes.get(name);
      const { release = builtIn, isStale } =
        builtIn && entry === builtInEntry(name)
          ? { release: builtIn, isStale: false }
          : this.lastRead(name, entry);
      return {
        listing: { name, entry, declaration: release?.declaration, isStale },
        files: isStale ? undefined : release?.files,
      };
    });
    return { shell: built.shell, remotes };
  }

  /** A remote whose line is bad stays where it last was. */
  private readFile(): void {
    const { entries, faults } = readRemotesFile(this.settings.remotesFile);
    for (const [name, entry] of this.entries) if (faults.has(name)) entries.set(name, entry);
    this.entries = entries;

    const report = JSON.stringify([...faults]);
    if (report !== this.reported)
      for (const [remote, fault] of faults)
        log.error({ remote, fault }, 'An entry of REMOTES_FILE is ignored');
    this.reported = report;
  }

  private lastRead(name: string, entry: string): { release?: Release; isStale: boolean } {
    void this.refresh(name, entry);
    const reading = this.readings.get(name);
    return { release: reading?.lastGood, isStale: reading?.entry !== entry || reading.failed };
  }

  private async refresh(name: string, entry: string): Promise<void> {
    const key = `${name} ${entry}`;
    if (this.underWay.has(key)) return;
    this.underWay.add(key);
    const outcome = await fetchManifest(new URL(entry, this.settings.publicUrl), name).catch(
      (err: Error) => err,
    );
    this.underWay.delete(key);
    if (this.entries.get(name) !== entry) return;

    const before = this.readings.get(name);
    const failed = outcome instanceof Error;
    if (failed && !(before?.failed && before.entry === entry))
      log.warn(
        { err: outcome, remote: name },
        'A manifest cannot be read, so browsers must read it for themselves',
      );
    this.readings.set(name, { entry, failed, lastGood: failed ? before?.lastGood : outcome });
  }
}
