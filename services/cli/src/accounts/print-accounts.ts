import { administration } from '@chalkpost/command-api';
import { contexts } from '@chalkpost/contexts';
import { formatCount } from '@chalkpost/contract';
import { bytesStored } from '@chalkpost/homework';
import type { Parts } from '@chalkpost/host';
import { toIso } from '@chalkpost/rules';
import type { Print } from '../printing';

const heading = ['Address', 'State', 'Since', 'Mail, 24 hours', 'Mail, 30 days', 'Files'];
const FIRST_FIGURE = 3;

export async function printAccounts(
  { database: { sql: db }, files, clock }: Parts,
  print: Print,
): Promise<boolean> {
  const now = clock.now();
  // Tables that are being refilled would give too low a count.
  const isRefilling = (await contexts.readTables.refillPercent(db)) !== undefined;
  const mail = isRefilling ? undefined : await administration.mailUseByAccount(db, now);
  const rows: string[][] = [];
  for (const { id, email, confirmed, suspended, createdAt } of await administration.listAccounts(db)) {
    const { lastDay = 0, lastMonth = 0 } = mail?.get(id) ?? {};
    const state = suspended ? 'suspended' : confirmed ? 'active' : 'unconfirmed';
    const counts = [lastDay, lastMonth].map((count) => (mail ? formatCount(count) : '?'));
    rows.push([email, state, dateOf(createdAt), ...counts, sizeOf(await bytesStored(files, id))]);
  }

  if (rows.length === 0) print('There is no account.');
  else for (const line of aligned([heading, ...rows])) print(line);
  if (isRefilling) print('Mail can be counted once the read tables have caught up.');
  for (const { email, expiresAt } of await administration.listOpenInvitations(db, now))
    print(`${email} is invited, until ${dateOf(expiresAt)}.`);
  return true;
}

function aligned(rows: string[][]): string[] {
  const widths = heading.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < FIRST_FIGURE ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  '));
}

function dateOf(time: Date): string {
  return toIso(time.getTime()).slice(0, 10);
}

function sizeOf(bytes: number): string {
  const [size, unit] =
    bytes < 1e6 ? [bytes / 1e3, 'kB'] : bytes < 1e9 ? [bytes / 1e6, 'MB'] : [bytes / 1e9, 'GB'];
  return `${size.toFixed(1)} ${unit}`;
}
