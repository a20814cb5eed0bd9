// Homework that waits for the teacher, made without moving the clock.
import { instanceStream } from '@chalkpost/homework';
import { dateAt } from '@chalkpost/rules';
import { school } from './school';

export async function hold(chalkpost, teacher, id) {
  const { dueDate } = await teacher.get(`/instances/${id}`);
  await school(chalkpost).append(teacher, instanceStream, id, {
    type: 'HomeworkHeld',
    data: { personIds: [], dueDate },
  });
  await chalkpost.settle();
}

/** Its first step has left and is canceled. */
export async function stuckRun(chalkpost, teacher, { assignments: assignmentId, people: personId }) {
  const steps = [{ assignmentId }, { assignmentId, waitsForHandIn: true }];
  const planId = await teacher.create('/plans', { name: 'Stuck', steps });
  const startDate = dateAt(chalkpost.clock.now(), (await teacher.get('/profile')).timeZone);
  const runId = await teacher.create(`/plans/${planId}/assign`, { personId, startDate, sendTime: '00:00' });
  await chalkpost.settle();
  await teacher.ok('POST', `/instances/${(await teacher.get(`/runs/${runId}`)).steps[0].instanceId}/cancel`);
  await chalkpost.settle();
  return runId;
}
