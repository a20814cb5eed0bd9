import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { listedFile } from '../instances/table-story.test-kit';
import { assignmentProjection } from './assignment-table';

const given = tablesOf(assignmentProjection);
const text = {
  title: 'Équations',
  instructions: 'Do page 12.',
  description: null,
  checklist: ['Read'],
  attachments: [listedFile('sheet')],
};
const written = onStream('assignment-algebra', {
  type: 'AssignmentCreated',
  data: { type: 'checklist', isReusable: true },
  text,
});
const LATER = '2027-03-05T08:00:00.000Z';
const after = async (event) =>
  (await given(written, onStream('assignment-algebra', at(LATER, event)))).assignments;

describe('the table of assignments', () => {
  it('has the text, and a title to search that ignores case and accents', async () => {
    expect((await given(written)).assignments).toEqual([
      {
        id: 'algebra',
        teacher: 'teacher',
        ...text,
        type: 'checklist',
        questions: [],
        scheme: null,
        isReusable: true,
        searchText: 'equations',
        searchKeys: expect.any(Array),
        tagSearchKeys: [],
        titleKey: 'equations\u0001algebra',
        tags: [],
        tagKeys: [],
        tagText: '',
        lastInstanceId: null,
        lastSentAt: null,
        lastSentKey: '0001',
        correctedInstanceId: null,
        correctedSearchText: null,
        correctedSearchKeys: null,
        correctedTitleKey: null,
        position: '001',
        createdAt: '2027-03-01T10:00:00.000Z',
        updatedAt: '2027-03-01T10:00:00.000Z',
        deletedAt: null,
      },
    ]);
  });

  it('takes the text and type of an edit, and keeps its place in the list', async () => {
    const edited = { ...text, title: 'Graphs', checklist: [], attachments: [] };
    expect(await after({ type: 'AssignmentEdited', data: { type: 'text' }, text: edited })).toMatchObject([
      { ...edited, type: 'text', searchText: 'graphs', isReusable: true, position: '001', updatedAt: LATER },
    ]);
  });

  it('keeps the title of a deleted assignment', async () => {
    expect(await after({ type: 'AssignmentDeleted', data: {} })).toMatchObject([
      { title: 'Équations', deletedAt: LATER },
    ]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(written, accountErased))).toEqual([]);
  });
});
