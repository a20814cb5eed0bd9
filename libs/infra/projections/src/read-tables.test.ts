import { sql } from 'kysely';
import { onStream, projecting, storyDatabase, uuidOf } from './story-tables.test-kit';

const notes = { name: 'notes', key: ['bookId', 'authorId'] };
const noteProjection = {
  statements: [
    `create table notes (book_id uuid, author_id uuid, teacher uuid, text text, primary key (book_id, author_id))`,
  ],
  project({ type, streamId: bookId, teacher, data }, rows) {
    if (type === 'Written') rows.put(notes, { bookId, teacher, ...data });
    if (type === 'Edited') rows.update(notes, { bookId, ...data });
    if (type === 'Removed') rows.delete(notes, { bookId, ...data });
    if (type === 'Moved')
      rows.move(notes, { authorId: data.fromId }, { authorId: data.toId }, data.onConflict);
  },
};
const closing = {
  kind: { name: 'closing', outlivesAccount: true },
  events: { Closed: { erasesAccount: true } },
};
const given = projecting([noteProjection], [closing]);

const written = (authorId, text) => ({ type: 'Written', data: { authorId, text } });
const edited = (authorId, text) => ({ type: 'Edited', data: { authorId, text } });
const removed = (authorId) => ({ type: 'Removed', data: { authorId } });
const moved = (fromId, toId, onConflict) => ({ type: 'Moved', data: { fromId, toId, onConflict } });
const textsAfter = async (...events) =>
  (await given(onStream('book-diary', events))).notes.map(({ authorId, text }) => `${authorId}: ${text}`);

describe('read tables', () => {
  it('hold the last change to a row, in the schema that queries read', async () => {
    const rows = await given(onStream('book-diary', written('mia', 'Draft'), edited('mia', 'Final')));
    expect(rows.notes).toEqual([{ bookId: 'diary', authorId: 'mia', teacher: 'teacher', text: 'Final' }]);
    const query = sql`select text from reads.notes where author_id = ${uuidOf('mia')}`;
    expect((await query.execute(await storyDatabase())).rows).toEqual([{ text: 'Final' }]);
  });

  it('do not bring a deleted row back for an update', async () => {
    expect(await textsAfter(written('mia', 'Draft'), removed('mia'), edited('mia', 'Final'))).toEqual([]);
  });

  it('move the rows that came before a move, and none that came after', async () => {
    expect(await textsAfter(written('mia', 'Before'), moved('mia', 'leo'), written('mia', 'After'))).toEqual([
      'leo: Before',
      'mia: After',
    ]);
  });

  it('keep the row that a move lands on, except for the columns that the move names', async () => {
    const both = [written('leo', 'His'), written('mia', 'Hers')];
    expect(await textsAfter(both, moved('mia', 'leo'))).toEqual(['leo: His']);
    expect(await textsAfter(both, moved('mia', 'leo', { take: ['text'] }))).toEqual(['leo: Hers']);
  });

  it('lose the rows of an erased account, and of no other', async () => {
    const rows = await given(
      onStream('book-diary', written('mia', 'Ours')),
      onStream('book-journal', { ...written('leo', 'Theirs'), teacher: 'colleague' }),
      onStream('closing-teacher', { type: 'Closed', data: {} }),
    );
    expect(rows.notes).toMatchObject([{ teacher: 'colleague', text: 'Theirs' }]);
  });

  it('get nothing from a stream that outlives its account', async () => {
    expect(await given(onStream('closing-teacher', written('mia', 'Late')))).toEqual({ notes: [] });
  });
});
