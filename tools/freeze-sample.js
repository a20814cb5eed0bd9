// Adds one event to the frozen samples, which every later release must open.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freezeSample, SAMPLES_FILE } from '../libs/contexts/all/src/frozen-samples.test-kit.ts';
import { EmbeddedDatabase, migrate } from '../libs/infra/database/src/index.ts';
import { eventStoreMigrations } from '../libs/infra/host/src/index.ts';

const USAGE = `Give the event as JSON, such as:
  npm run freeze-sample -- '{"type":"RecipientsTickedOff","data":{"personIds":["PERSON"]}}'`;

const folder = await mkdtemp(join(tmpdir(), 'chalkpost-sample-'));
const database = await EmbeddedDatabase.open(folder);
try {
  const fact = JSON.parse(process.argv[2] ?? '');
  await migrate(database.sql, 'event-store', eventStoreMigrations);
  console.log(`Added ${fact.type} to ${await freezeSample(fact, database)} in ${SAMPLES_FILE}.`);
} catch (error) {
  console.error(error instanceof SyntaxError ? USAGE : error.message);
  process.exitCode = 1;
} finally {
  await database.close();
  await rm(folder, { recursive: true });
}
