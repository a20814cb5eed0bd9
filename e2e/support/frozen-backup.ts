import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Every release must restore this. Never make it anew: for a new format, add another beside it. */
export const frozen = {
  path: resolve('e2e/api/fixtures/format-1.backup'),
  ...JSON.parse(readFileSync('e2e/api/fixtures/format-1.json', 'utf8')),
};
