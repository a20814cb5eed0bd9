import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { Secret } from '@chalkpost/config';
import { sealed } from '../export/export-history';
import { SealingKey } from '../export/sealing';

const frozen = JSON.parse(readFileSync('libs/contexts/all/src/fixtures/format-1.json', 'utf8'));

export const key = new SealingKey(new Secret(frozen.secret));
const { teacher } = frozen.keys[0];

/** One event of each shape. */
export const samples = frozen.events
  .map(({ fact, stored }) => ({
    stored,
    event: { ...JSON.parse(stored.body), text: undefined, personal: undefined, ...fact },
  }))
  .filter(({ event }) => event.teacher === teacher);

export async function linesOf(events, { by = key, ...about } = {}) {
  const lines = [];
  const seal = { occurredAt: '2028-01-01T00:00:00.000Z', teacher, timeZone: 'UTC', ...about };
  for await (const line of sealed(events, by, seal)) lines.push(line);
  return lines;
}

/** In chunks that end in the middle of lines. */
export function fileOf(content) {
  const bytes = Buffer.from(Array.isArray(content) ? content.join('') : content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / 4_093) }, (_, n) =>
    bytes.subarray(n * 4_093, (n + 1) * 4_093),
  );
  return () => Readable.from(chunks);
}
