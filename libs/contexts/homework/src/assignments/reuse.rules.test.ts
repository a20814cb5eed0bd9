import { given } from '@chalkpost/rules/test-kit';
import { content } from '../instances/instance-story.test-kit';
import { assignmentStream, createAssignment } from './assignment.rules';
import { copyTitle, keepAssignment } from './reuse.rules';

it('keeps the sent text, without removed files or what belongs to that sending', () => {
  const quick = given(
    assignmentStream,
    createAssignment(assignmentStream.initial, content, { isReusable: false }),
  );
  const scheme = { keys: {}, rubric: [], maxScore: 5, holdMarks: true, showsKey: true };
  const sent = {
    ...content,
    title: 'Corrected',
    itemIds: [3],
    attachments: [{ id: 'gone' }, { id: 'here' }],
    scheme,
  };
  const { type, ...text } = content;
  expect(keepAssignment(quick, { sent, isRemoved: (id) => id === 'gone' })).toEqual([
    {
      type: 'AssignmentKept',
      data: { type },
      text: {
        ...text,
        title: 'Corrected',
        attachments: [{ id: 'here' }],
        scheme: { keys: {}, rubric: [], maxScore: 5, holdMarks: false },
      },
    },
  ]);
});

it.each([
  ['Maps', 'Maps (copy)'],
  ['Maps (copy)', 'Maps (copy 2)'],
  ['Maps (copy 9)', 'Maps (copy 10)'],
  ['m'.repeat(200), `${'m'.repeat(193)} (copy)`],
])('names a copy, case %#', (title, expected) => expect(copyTitle(title)).toBe(expected));
