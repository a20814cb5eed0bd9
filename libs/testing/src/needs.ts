import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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

/** Debian keeps the server's programs off the PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  return findProgram(
    ['initdb'],
    versions.map((version) => `/usr/lib/postgresql/${version}/bin`),
  );
}

const parts = {
  chromium: { find: findChromium, how: 'install Chromium (apt-get install chromium), or set CHROMIUM_PATH' },
  postgres: { find: findPostgres, how: 'install PostgreSQL 15 or later (apt-get install postgresql)' },
};

export type Part = keyof typeof parts;

/**
 * Why tests that need this part must be skipped, or undefined if it is here.
 * With REQUIRE_ALL_PARTS set, as in CI, a missing part is a failure instead.
 */
export function lacking(part: Part): string | undefined {
  const { find, how } = parts[part];
  if (find()) return undefined;
  if (process.env.REQUIRE_ALL_PARTS) throw new Error(`A part that the tests need is missing: ${how}`);
  return `to run these, ${how}`;
}
