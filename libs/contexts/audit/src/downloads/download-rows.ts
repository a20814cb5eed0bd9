import { setImmediate } from 'node:timers/promises';
import type { Sql } from '@chalkpost/database';
import { allOf, among, findRows, inScope, when, type Condition } from '@chalkpost/projections';
import { withDuplicates } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { downloadSources, type DownloadSource } from './download-sources';

type Sources = typeof downloadSources;

export type StoredKind = keyof Sources;
export type HeldOnPerson = {
  [Kind in StoredKind]: Sources[Kind] extends { person: object } ? Kind : never;
}[StoredKind];

type StoredRows = {
  [Kind in StoredKind]: Omit<NonNullable<ReturnType<Sources[Kind]['first']>['expressionType']>, 'pageKey'>;
};

const sources: { [Kind in StoredKind]: DownloadSource<StoredRows[Kind]> } = downloadSources;

const PAGE = 200;

/** All of a teacher's rows of one kind, deleted ones too, a page at a time. */
export function heldRows<Kind extends StoredKind>(
  db: Sql,
  access: Access,
  kind: Kind,
): AsyncIterable<StoredRows[Kind]> {
  return walk<StoredRows[Kind]>(db, access, sources[kind]);
}

export function heldOnPerson<Kind extends HeldOnPerson>(
  db: Sql,
  access: Access,
  kind: Kind,
  personId: string,
): AsyncIterable<StoredRows[Kind]> {
  return walk<StoredRows[Kind]>(
    db,
    access,
    sources[kind],
    among(downloadSources[kind].person, withDuplicates(personId)),
  );
}

async function* walk<Row>(
  db: Sql,
  access: Access,
  source: DownloadSource<Row>,
  filter?: Condition,
): AsyncIterable<Row> {
  let after: string[] | undefined;
  do {
    const beyond = when(after, (last) => sql<boolean>`(${sql.join(source.key)}) > (${sql.join(last)})`);
    const rows = await findRows(db, source.first(PAGE, allOf(inScope(access, source.row), filter, beyond)));
    for (const { pageKey, ...row } of rows) {
      after = pageKey;
      yield row as Row;
    }
    if (rows.length < PAGE) return;
    // The embedded database returns without a turn of the event loop, which other requests need.
    await setImmediate();
  } while (after);
}
