import { group } from '@chalkpost/roster/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { classAfter, planAssigned, refusedAs, repeatStarted, WAITS } from './run-story.test-kit';
import { runStream } from './run.rules';
import { assignHomeworkPlan, startRepeat } from './start-run.rules';

const notStarted = given(runStream);
/** It is Monday, 1 March. */
const context = { roster: classAfter(group('choir')), timeZone: 'UTC', now: time('2027-03-01T10:00Z') };

describe('assigning a homework plan', () => {
  const steps = [0, null, 31].map((daysAfterStart) => ({
    assignmentId: 'fractions',
    daysAfterStart,
    dueAfterDays: 7,
  }));
  const plan = { id: 'algebra', name: 'Algebra', description: null, steps };
  const start = { groupIds: ['7b'], startDate: '2027-03-08' };
  const assigning = (changes, around) =>
    assignHomeworkPlan(notStarted, plan, { ...start, ...changes }, { ...context, ...around });

  it('dates the steps from the start, at 09:00 and with reminders', () => {
    expect(assigning()).toEqual([planAssigned(['2027-03-08', WAITS, '2027-04-08'])]);
  });

  it('takes one person, a time, reminders and the time zone of the teacher', () => {
    const chosen = {
      personId: 'mia',
      groupIds: [],
      sendTime: '16:30',
      remindersEnabled: false,
      reminderFrequencyDays: 5,
    };
    expect(assigning(chosen, { timeZone: 'Asia/Tokyo' })).toMatchObject([
      { data: { ...chosen, timeZone: 'Asia/Tokyo' } },
    ]);
  });

  it('may start today though 09:00 has passed, but not on a day that is over for the teacher', () => {
    const today = { startDate: '2027-03-01' };
    const evening = time('2027-03-01T20:00Z');
    expect(assigning(today, { now: evening })).toHaveLength(1);
    expect(() => assigning(today, { now: evening, timeZone: 'Asia/Tokyo' })).toThrow(
      refusedAs('send-date-passed'),
    );
  });

  it('needs a step, and someone to send it to', () => {
    expect(() => assignHomeworkPlan(notStarted, { ...plan, steps: [] }, start, context)).toThrow(
      refusedAs('plan-empty'),
    );
    expect(() => assigning({ groupIds: ['choir'] })).toThrow(refusedAs('group-empty'));
  });

  it('does nothing when the request is repeated', () => {
    expect(assignHomeworkPlan(given(runStream, assigning()), plan, start, context)).toEqual([]);
  });
});

describe('starting a repeat', () => {
  const mondays = {
    assignmentId: 'fractions',
    groupIds: ['7b'],
    weekdays: [1],
    startDate: '2027-03-01',
    endDate: '2027-03-15',
  };
  const starting = (changes) => startRepeat(notStarted, { ...mondays, ...changes }, context);
  const datesOf = ([{ data }]) => data.steps.map(({ sendDate }) => sendDate);

  it('makes a step of each chosen weekday, including the first and the last day, with a week to do it', () => {
    expect(starting()).toEqual([repeatStarted(['2027-03-01', '2027-03-08', '2027-03-15'])]);
  });

  it('takes weekdays in any order and once each, and the days to do it', () => {
    const events = starting({ weekdays: [4, 1, 4], endDate: '2027-03-07', dueAfterDays: 0 });
    expect(datesOf(events)).toEqual(['2027-03-01', '2027-03-04']);
    expect(events[0].data).toMatchObject({
      weekdays: [1, 4],
      steps: [{ dueAfterDays: 0 }, { dueAfterDays: 0 }],
    });
  });

  it('leaves out a week that is named by any of its days', () => {
    expect(datesOf(starting({ skippedWeeks: ['2027-03-14'] }))).toEqual(['2027-03-01', '2027-03-15']);
  });

  it('needs at least one day', () => {
    expect(datesOf(starting({ endDate: '2027-03-01' }))).toEqual(['2027-03-01']);
    expect(() => starting({ startDate: '2027-03-02', endDate: '2027-03-07' })).toThrow(
      refusedAs('repeat-empty'),
    );
    expect(() => starting({ endDate: '2027-02-28' })).toThrow('is before the start date');
  });

  it('lasts at most 366 days', () => {
    expect(datesOf(starting({ endDate: '2028-03-01' }))).toHaveLength(53);
    expect(() => starting({ endDate: '2028-03-02' })).toThrow('at most 366 days');
  });

  it('does nothing when the request is repeated', () => {
    expect(startRepeat(given(runStream, starting()), mondays, context)).toEqual([]);
  });
});
