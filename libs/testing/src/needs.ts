import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { dockerRuns } from './docker';
import { canMountPrivately } from './small-disk';

export function findProgram(names: string[], alsoIn: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'];
  return process.env.CHROMIUM_PATH ?? findProgram(names, ['/Applications/Google Chrome.app/Contents/MacOS']);
}

/** Chromium without the toolbars, which it would otherwise build for every test. It has no notifications. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findProgram(['chromium-headless-shell'], []);
}

/** Debian keeps the server's programs off the PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  return findProgram(
    ['initdb'],
    versions.map((version) => `/usr/lib/postgresql/${version}/bin`),
  );
}

/** `.ci/run` installs it in the cache folder. */
export function findSeaweed(): string | undefined {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  return findProgram(['weed'], [join(cache, 'chalkpost', 'seaweedfs', 'bin')]);
}

export function findDovecot(): string | undefined {
  const hasParts = ['imap', 'lmtp'].every((part) => existsSync(`/usr/lib/dovecot/${part}`));
  return hasParts ? findProgram(['dovecot'], ['/usr/sbin']) : undefined;
}

export function findPgBouncer(): string | undefined {
  return findProgram(['pgbouncer'], ['/usr/sbin']);
}

function kafkaRuns(): boolean {
  if (dockerRuns()) return true;
  const version = /version "(\d+)/.exec(String(spawnSync('java', ['-version']).stderr))?.[1];
  return Number(version) >= 17 && findProgram(['mvn']) !== undefined;
}

interface Need {
  find: () => unknown;
  how: string;
  /** The variable that turns its absence into a failure, if not REQUIRE_ALL_PARTS. */
  requiredBy?: string;
}

const GET_KAFKA = 'start Docker, or install Java 17 or later and Maven (apt-get install maven)';

const parts = {
  chromium: { find: findChromium, how: 'install Chromium (apt-get install chromium), or set CHROMIUM_PATH' },
  postgres: {
    find: () => findPostgres() ?? dockerRuns(),
    how: 'start Docker, or install PostgreSQL 15 or later (apt-get install postgresql)',
  },
  'postgres-programs': {
    find: findPostgres,
    how: 'install PostgreSQL 15 or later (apt-get install postgresql)',
  },
  pgbouncer: { find: findPgBouncer, how: 'install PgBouncer (apt-get install pgbouncer)' },
  dovecot: { find: findDovecot, how: 'install Dovecot 2.3 (apt-get install dovecot-imapd dovecot-lmtpd)' },
  kafka: { find: kafkaRuns, how: GET_KAFKA },
  'secure-kafka': {
    find: () => findProgram(['openssl']) && kafkaRuns(),
    how: `install OpenSSL, and ${GET_KAFKA}`,
  },
  openssl: { find: () => findProgram(['openssl']), how: 'install OpenSSL (apt-get install openssl)' },
  s3: {
    find: findSeaweed,
    how: 'install SeaweedFS (micromamba create -p ~/.cache/chalkpost/seaweedfs -c conda-forge seaweedfs)',
  },
  // No package holds this server, so a machine without Docker cannot be asked to have it.
  eventstore: {
    find: () => process.env.EVENTSTORE_URL || dockerRuns(),
    how: 'start Docker, or set EVENTSTORE_URL to a server that tests may write to',
    requiredBy: 'REQUIRE_EVENTSTORE',
  },
  // Nor can a container be asked to allow namespaces.
  'small-disk': {
    find: canMountPrivately,
    how: 'use a Linux that allows `unshare --mount --map-root-user`',
    requiredBy: 'REQUIRE_SMALL_DISK',
  },
} satisfies Record<string, Need>;

export type Part = keyof typeof parts;

/**
 * Why tests that need this part must be skipped, or undefined if it is here.
 * With REQUIRE_ALL_PARTS set, as in CI, a missing part is a failure instead.
 */
export function lacking(part: Part): string | undefined {
  const { find, how, requiredBy = 'REQUIRE_ALL_PARTS' }: Need = parts[part];
  if (find()) return undefined;
  if (process.env[requiredBy]) throw new Error(`A part that the tests need is missing: ${how}`);
  return `to run these, ${how}`;
}
