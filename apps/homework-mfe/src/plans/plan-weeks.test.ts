import { stagesOf } from './plan-weeks';

const NOW = Date.parse('2027-03-10T12:00Z');
const steps = [0, 3, 7, null].map((daysAfterStart, place) => ({
  assignmentId: `a${place}`,
  title: `Part ${place}`,
  daysAfterStart,
}));
const run = (id: string, status: string, sent: string[], dueDate = '2027-03-12T12:00Z') => ({
  id,
  status,
  steps: [
    ...sent.map((assignmentId, step) => ({
      step,
      assignmentId,
      instanceId: 'sent',
      recipientCount: 1,
      dueDate,
    })),
    { step: sent.length, assignmentId: 'a3', instanceId: 'waiting', recipientCount: 0 },
  ],
});

it('puts each run in the week of its last sent step', () => {
  const runs = [
    run('new', 'running', []),
    run('paused', 'paused', ['a0', 'a1']),
    run('before an edit', 'running', ['a2']),
    run('on a removed step', 'running', ['gone']),
    run('last step not due', 'finished', ['a0', 'a1', 'a2']),
    run('over', 'finished', ['a0'], '2027-03-01T12:00Z'),
    run('canceled', 'canceled', ['a0']),
  ];
  const stages = stagesOf({ steps } as never, runs as never, NOW);
  expect(stages.map(({ name, runs }) => [name, runs.map(({ id }) => id)])).toEqual([
    ['Not started', ['new']],
    ['Week 1', ['paused']],
    ['Week 2', ['before an edit', 'last step not due']],
    ['Step 4, after a hand-in', []],
    ['On a step since removed', ['on a removed step']],
    ['Finished', ['over']],
  ]);
});
