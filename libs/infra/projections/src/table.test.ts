import { column } from './columns';
import { findRows, queriesOver } from './querying/queries';
import { onStream, projecting, storyDatabase, uuidOf } from './story-tables.test-kit';
import { defineTable } from './table';

const loanTable = defineTable(
  'bookLoans',
  {
    bookId: column.uuid,
    teacher: column.uuid,
    lentAt: column.time,
    readerIds: column.uuids,
    notes: column.json,
  },
  { key: ['bookId'] },
);
const given = projecting([
  {
    statements: [loanTable.create],
    project: ({ streamId: bookId, teacher, occurredAt: lentAt, data }, rows) =>
      rows.put(loanTable, { bookId, teacher, lentAt, ...data }),
  },
]);

it('creates a declared table, and reads back what was written as the declared types', async () => {
  const data = { readerIds: ['mia'], notes: { first_page: 3, lastPage: 9 } };
  await given(onStream('book-diary', { type: 'Lent', occurredAt: '2027-03-02T08:00:00.000Z', data }));
  const query = queriesOver().selectFrom('reads.bookLoans').select(['lentAt', 'readerIds', 'notes']);
  expect(await findRows(await storyDatabase(), query)).toEqual([
    { lentAt: new Date('2027-03-02T08:00:00.000Z'), readerIds: [uuidOf('mia')], notes: data.notes },
  ]);
});
