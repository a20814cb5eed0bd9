import { allowedForRun, allowedForStep } from './allowed-actions.rules';

describe('the actions on a run', () => {
  it.each([
    ['a homework plan that is running', {}, ['pause', 'shift', 'skip-week', 'cancel']],
    ['a homework plan that is paused', { status: 'paused' }, ['resume', 'shift', 'skip-week', 'cancel']],
    ['a repeat', { repeats: true }, ['pause', 'skip-week', 'cancel']],
    ['a run with only waiting steps left', { hasDatedStepsToCome: false }, ['pause', 'cancel']],
    ['a finished run', { status: 'finished' }, []],
    ['a canceled run', { status: 'canceled' }, []],
  ])('are listed for %s', (_, facts, actions) => {
    expect(allowedForRun({ status: 'running', repeats: false, hasDatedStepsToCome: true, ...facts })).toEqual(
      actions,
    );
  });
});

describe.each([
  ['is held', { held: true, stuckCount: 0 }],
  ['has a stuck student', { held: false, stuckCount: 1 }],
])('a step that %s', (_, step) => {
  it.each([
    ['running', ['send-step', 'skip-step']],
    ['finished', ['send-step', 'skip-step']],
    ['paused', ['skip-step']],
    ['canceled', []],
  ])('has its actions listed in a run that is %s', (status, actions) => {
    expect(allowedForStep(step, status)).toEqual(actions);
  });
});

it('lists no action for a step that needs no decision', () => {
  expect(allowedForStep({ held: false, stuckCount: 0 }, 'running')).toEqual([]);
});
