import { datesOfRepeat, dayPassedByShift, stepDueDate, stepSendDate, stepsToShift } from './step-dates';

describe('a repeat', () => {
  const repeat = { startDate: '2027-03-03', endDate: '2027-03-15', weekdays: [3, 1] };

  it('is sent on its first and last day too', () => {
    expect(datesOfRepeat(repeat)).toEqual(['2027-03-03', '2027-03-08', '2027-03-10', '2027-03-15']);
  });

  it('skips the whole week of any day, up to its Sunday', () => {
    expect(datesOfRepeat({ ...repeat, skippedWeeks: ['2027-03-14'] })).toEqual(['2027-03-03', '2027-03-15']);
  });

  it('has no dates if it ends before it starts', () => {
    expect(datesOfRepeat({ ...repeat, endDate: '2027-03-01' })).toEqual([]);
  });
});

it('dates a plan’s step from the start, unless it waits for a hand-in', () => {
  expect([0, 28, null].map((days) => stepSendDate('2027-03-08', days))).toEqual([
    '2027-03-08',
    '2027-04-05',
    null,
  ]);
  expect(stepDueDate('2027-03-26', 7)).toBe('2027-04-02');
});

describe('a shift', () => {
  const toCome = [{ sendDate: '2027-03-22' }, { sendDate: '2027-03-15' }];
  const steps = [
    { sendDate: '2027-03-29', instanceId: 'sent' },
    { sendDate: '2027-03-29', skipped: 'by-teacher' },
    { sendDate: null },
    ...toCome,
  ];

  it('moves the dated steps that are still to leave, from its day on', () => {
    expect(stepsToShift({ steps })).toEqual(toCome);
    expect(stepsToShift({ steps }, '2027-03-22')).toEqual([toCome[0]]);
  });

  it('may move a step back to today, and no further', () => {
    expect(dayPassedByShift(toCome, -5, '2027-03-10')).toBeUndefined();
    expect(dayPassedByShift(toCome, -6, '2027-03-10')).toBe('2027-03-09');
  });

  it('may move a step of a paused run forward to a day that has passed', () => {
    expect(dayPassedByShift(toCome, 1, '2027-04-01')).toBeUndefined();
  });
});
