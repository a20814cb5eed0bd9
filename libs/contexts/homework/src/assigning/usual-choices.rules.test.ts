import { lastSendings, usualDayOf, usualTerms } from './usual-choices.rules';

function sending(sent: string, due: string, more = {}) {
  const at = new Date(`${sent}T10:00Z`);
  return {
    id: sent,
    title: 'Fractions',
    groupIds: ['7a'],
    personIds: [],
    runId: null,
    createdAt: at,
    leavesAt: at,
    dueDate: new Date(`${due}T16:00Z`),
    timeZone: 'UTC',
    remindersEnabled: true,
    reminderFrequencyDays: 2,
    assignmentId: sent,
    writtenAt: at,
    isReusable: true,
    ...more,
  };
}

const toPerson = (id: string) => ({ groupIds: [], personIds: [id], isReusable: false });

it('starts from the product’s own terms', () => {
  expect(usualTerms([])).toEqual({ daysToDo: 7, dueTime: '23:59', reminderDays: 3, keep: true });
});

it('is not moved by one exception, or by the steps of a plan', () => {
  const step = sending('2027-03-11', '2027-03-12', { runId: 'run', remindersEnabled: false });
  const exception = sending('2027-03-10', '2027-03-30', { remindersEnabled: false, isReusable: false });
  const usual = [sending('2027-03-08', '2027-03-11'), sending('2027-03-01', '2027-03-04')];
  expect(usualTerms([step, step, step, exception, ...usual])).toEqual({
    daysToDo: 3,
    dueTime: '16:00',
    reminderDays: 2,
    keep: true,
  });
});

it('follows the newest of two habits, in the zone of its sending', () => {
  const newest = sending('2027-03-08', '2027-03-11', { timeZone: 'Asia/Tokyo', remindersEnabled: false });
  expect(usualTerms([newest, sending('2027-03-01', '2027-03-03')])).toMatchObject({
    daysToDo: 4,
    dueTime: '01:00',
    reminderDays: 0,
  });
});

it('learns whether to keep from homework that was written for a class, where there is one', () => {
  const note = sending('2027-03-09', '2027-03-12', toPerson('mia'));
  const fromLibrary = sending('2027-03-08', '2027-03-12', { writtenAt: new Date('2026-09-01') });
  const unkept = sending('2027-03-01', '2027-03-05', { isReusable: false });
  expect(usualTerms([note]).keep).toBe(false);
  expect(usualTerms([note, fromLibrary]).keep).toBe(true);
  expect(usualTerms([fromLibrary, unkept]).keep).toBe(false);
});

it('gives a group the weekday on which most of its homework was due', () => {
  const thursdays = [sending('2027-03-08', '2027-03-18'), sending('2027-03-01', '2027-03-11')];
  const friday = sending('2027-03-10', '2027-03-12');
  expect(usualDayOf('7a', [friday, ...thursdays])).toEqual({ weekday: 4, weeksLater: 1 });
  expect(usualDayOf('7a', [friday, thursdays[0]]).weekday).toBeNull();
  expect(usualDayOf('8b', thursdays).weekday).toBeNull();
});

it('puts the pupil whose lesson is today first, with their newest homework', () => {
  const sendings = [
    sending('2027-03-12', '2027-03-19', toPerson('leo')),
    sending('2027-03-08', '2027-03-15', toPerson('mia')),
    sending('2027-03-01', '2027-03-08', toPerson('mia')),
  ];
  const last = lastSendings(sendings, Date.parse('2027-03-15T17:00Z'));
  expect(last.map(([personId, { id }]) => [personId, id])).toEqual([
    ['mia', '2027-03-08'],
    ['leo', '2027-03-12'],
  ]);
});
