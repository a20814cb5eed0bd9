import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { Secret } from '@chalkpost/config';
import { Codec, KeyRing, NO_HASH, parseStreamName, requestOrigin, streamName } from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import { sql } from 'kysely';
import { contexts } from './contexts';

export const SAMPLES_FILE = 'libs/contexts/all/src/fixtures/format-1.json';

export const readSamples = (file = SAMPLES_FILE) => JSON.parse(readFileSync(file, 'utf8'));

/** Puts the samples' keys into a database that has the event store's tables. */
export async function loadKeys(database, { keys }) {
  for (const { owner, teacher, wrapped } of keys)
    await sql`insert into keys values (${owner}, ${teacher}, ${wrapped}) on conflict do nothing`.execute(
      database.sql,
    );
}

/**
 * Encrypts a fact, chains it to the samples' last stream of its kind, and adds it to the file. No earlier sample
 * changes. The text `PERSON` in the fact stands for the id of a person who has a key. Returns the stream's name.
 */
export async function freezeSample(given, database, file = SAMPLES_FILE) {
  const frozen = readSamples(file);
  const [, person] = frozen.keys;
  const fact = JSON.parse(JSON.stringify(given).replaceAll('"PERSON"', `"${person.owner}"`));
  const kind = contexts.streams.find(({ events }) => Object.hasOwn(events, fact.type))?.kind;
  if (!kind) throw new Error(`No stream's table of events has ${fact.type}. Add it there first.`);
  if (!fact.data) throw new Error('An event needs "data", even if that is empty.');
  if (fact.personal && !frozen.keys.some(({ owner }) => owner === fact.data.personId))
    throw new Error('An event with "personal" needs "personId": "PERSON" in its data.');

  const last = frozen.events.findLast(
    ({ stored }) => parseStreamName(stored.stream).kind === kind.name,
  )?.stored;
  const tip = last ?? { stream: streamName(kind, randomUUID()), revision: -1, hash: NO_HASH };
  const { teacher, occurredAt } = JSON.parse((last ?? frozen.events.at(-1).stored).body);
  const secret = new Secret(frozen.secret);
  await loadKeys(database, frozen);
  const codec = new Codec(await KeyRing.open(database, secret), contexts.catalog);
  const origin = requestOrigin(secret, { id: randomUUID(), access: ownerAccess(teacher) });
  const [stored] = await codec.seal([fact], tip, origin, occurredAt);

  const line = JSON.stringify({ fact, stored });
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/\n]\n}\n$/, (end) => `,\n${line}${end}`),
  );
  return tip.stream;
}
