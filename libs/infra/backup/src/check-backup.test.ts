import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Secret, Settings } from '@chalkpost/config';
import { chainHash, EventCatalog, NO_HASH } from '@chalkpost/event-store';
import { scratchFolders } from '@chalkpost/testing';
import { checkBackup } from './check-backup';
import { BackupFile } from './format/backup-file';
import { BackupWriter } from './format/backup-writer';
import { newHeader } from './format/header';
import { refuseNewerRelease } from './release';
import { Loading } from './restoring/loading';

const APP_SECRET = 'the secret of the tests of backups';
const [secret, settings] = [new Secret(APP_SECRET), new Settings({ APP_SECRET })];
const newFolder = scratchFolders();

/** Five streams of three events each, interleaved. */
function soundEvents(padding = '') {
  const tips = {};
  return Array.from({ length: 15 }, (_, n) => {
    const [stream, body] = [`test-${n % 5}`, `{"n":${n}}${padding}`];
    tips[stream] = chainHash(tips[stream] ?? NO_HASH, body);
    return { stream, revision: Math.floor(n / 5), body, hash: tips[stream] };
  });
}

async function withBackupOf(events, use) {
  const path = join(await newFolder(), 'test.backup');
  const writer = await BackupWriter.begin(path, secret);
  await writer.write({ kind: 'manifest' });
  await writer.writeAll(
    { kind: 'events' },
    events.map((event) => JSON.stringify(event)),
  );
  await writer.write({ kind: 'end', rows: 0 });
  await writer.finish();
  const backup = await BackupFile.open(path, settings);
  return use(backup).finally(() => backup.close());
}

it.each([2, 5, 100])('follows every hash chain, %d streams at a time', async (atATime) => {
  const check = (events) => withBackupOf(events, (backup) => checkBackup(backup, () => undefined, atATime));
  const events = soundEvents();
  expect(await check(events)).toEqual({ events: 15, rows: 0, files: 0 });
  for (const [n, event] of events.entries()) {
    await expect(check(events.with(n, { ...event, body: '{}' }))).rejects.toThrow(
      `${event.stream} breaks at revision ${event.revision}`,
    );
  }
  await expect(check(events.slice(1))).rejects.toThrow('lacks its first event');
});

it('goes on loading from wherever an earlier try stopped, but not in another log', async () => {
  const events = soundEvents(' '.repeat(300_000));
  await withBackupOf(events, async (backup) => {
    async function loadOnto(stored) {
      const positionOf = (count) => (count ? String(count).padStart(2, '0') : '');
      const loading = new Loading(backup, () => undefined);
      await loading.rows();
      await loading.events({
        load: async (more) => stored.push(...more),
        head: async () => positionOf(stored.length),
        readAll: async (after, limit) =>
          stored.map((event, n) => ({ ...event, position: positionOf(n + 1) })).slice(+after, +after + limit),
      });
      return stored.map(({ hash }) => hash);
    }
    for (const count of [0, 3, 4, 9, 15])
      expect(await loadOnto(events.slice(0, count))).toEqual(events.map(({ hash }) => hash));
    for (const other of [events.slice(1), [...events, events[0]]])
      await expect(loadOnto(other)).rejects.toThrow('not this backup’s');
  });
});

it('refuses a newer format, and a newer release’s events', async () => {
  const path = join(await newFolder(), 'newer.backup');
  await writeFile(path, newHeader(secret, 3));
  await expect(BackupFile.open(path, settings)).rejects.toThrow('newer Chalkpost (format 3)');
  for (const newer of [{ Invented: 1 }, { InstallationCreated: 2 }])
    expect(() =>
      refuseNewerRelease(
        { migrations: {}, eventVersions: newer },
        { primaryTables: [], catalog: new EventCatalog([]) },
      ),
    ).toThrow('newer Chalkpost');
});
