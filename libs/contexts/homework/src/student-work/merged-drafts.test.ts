import { takeOverDrafts } from './merged-drafts';

const draft = (answers, files = []) => ({
  version: 1,
  content: { work: { answer: '', ticked: [], files, answers } },
});

it('keeps the answers of both drafts when two people turn out to be one', async () => {
  const stored = {
    mia: draft({ sum: ['4'], photo: ['f1'] }, [{ id: 'f1' }]),
    double: draft({ sum: ['3.5'], city: ['Lima'], photo: ['f2'] }, [{ id: 'f2' }]),
  };
  const drafts = {
    find: async ({ personId }) => stored[personId],
    replace: async ({ personId }, version, content) => (stored[personId] = { version: version + 1, content }),
  };
  await takeOverDrafts(drafts, { personId: 'mia' }, ['double']);
  expect(stored.mia.content.work).toMatchObject({
    answer: 'Another answer of mine: 3.5',
    answers: { sum: ['4'], city: ['Lima'], photo: ['f1', 'f2'] },
  });
});
