import { onStream, projecting, storyDatabase, uuidOf } from '@chalkpost/projections/test-kit';
import { rosterContext } from '@chalkpost/roster';
import { added, personDeleted } from '@chalkpost/roster/test-kit';
import { ownerAccess } from '@chalkpost/rules';
import { time } from '@chalkpost/rules/test-kit';
import { homeworkContext } from '../context';
import { getInstance } from './instance-queries';
import { bounced, content, created, fixed, mailed, submitted } from './instance-story.test-kit';
import { onMonday, onRoster, workReviewed } from './table-story.test-kit';

const given = projecting([rosterContext, homeworkContext].flatMap(({ projections }) => projections));
const written = { type: 'AssignmentCreated', data: { type: 'text', isReusable: true }, text: content };

async function actionsAfter(...more) {
  const feedbackFailed = [
    submitted('mia'),
    workReviewed('mia'),
    bounced('mia', { kind: 'feedback', sequence: 1, asOf: 4 }),
  ];
  await given([
    onRoster(added('mia')),
    onStream('assignment-fractions', written),
    onMonday(created({ personId: 'mia', groupIds: [] }), fixed(['mia']), mailed('mia'), feedbackFailed),
    onRoster(more),
  ]);
  const access = ownerAccess(uuidOf('teacher'));
  const instance = await getInstance(
    await storyDatabase(),
    access,
    uuidOf('monday'),
    time('2027-03-02T10:00Z'),
  );
  return instance.allowedActions;
}

it('offers to resend feedback that failed, unless its person has been deleted', async () => {
  expect(await actionsAfter()).toContain('resend-undelivered');
  expect(await actionsAfter(personDeleted('mia'))).not.toContain('resend-undelivered');
});
