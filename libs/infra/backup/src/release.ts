import { EventCatalog } from '@chalkpost/event-store';
import { fromNewerRelease } from './format/faults';
import type { Manifest } from './format/records';
import type { PrimaryTables } from './primary-tables';

/** What this release can store. */
export interface Release {
  primaryTables: PrimaryTables[];
  catalog: EventCatalog;
}

/** The first of these migrations that this release does not have. */
export function unknownMigration(
  applied: Manifest['migrations'],
  primary: PrimaryTables[],
): string | undefined {
  const known = primary.flatMap(({ owner, migrations }) => migrations.map(({ name }) => `${owner}: ${name}`));
  return Object.entries(applied)
    .flatMap(([owner, names]) => names.map((name) => `${owner}: ${name}`))
    .find((name) => !known.includes(name));
}

export function refuseNewerRelease(manifest: Manifest, { primaryTables, catalog }: Release): void {
  const eventVersions = catalog.versions;
  const migration = unknownMigration(manifest.migrations, primaryTables);
  if (migration) throw fromNewerRelease(migration);
  for (const [type, version] of Object.entries(manifest.eventVersions))
    if (version > (eventVersions[type] ?? 0)) throw fromNewerRelease(`${type} version ${version}`);
}
