import { readDueTime, readSendTime, toIso } from './time';

it.each([
  ['2027-06-11T16:00', 'Asia/Taipei', '2027-06-11T08:00:00.000Z'],
  ['2027-03-08', 'America/New_York', '2027-03-09T04:59:59.000Z'],
  ['2027-03-15', 'America/New_York', '2027-03-16T03:59:59.000Z'],
  ['2027-03-15T16:00+02:00', 'Asia/Taipei', '2027-03-15T14:00:00.000Z'],
  ['2027-03-15T16:00:00.000Z', 'Asia/Taipei', '2027-03-15T16:00:00.000Z'],
  ['2027-03-28T03:30', 'Europe/Helsinki', '2027-03-28T01:30:00.000Z'],
])('reads the due date %s in %s as %s', (given, zone, utc) => {
  expect(toIso(readDueTime(given, zone))).toBe(utc);
});

it('reads a send date alone as 09:00', () => {
  expect(toIso(readSendTime('2027-06-11', 'Europe/Helsinki'))).toBe('2027-06-11T06:00:00.000Z');
});

it.each([
  '2027-02-30',
  '2027-13-01',
  '15/03/2027',
  '2027',
  '2027-W11',
  '0000-01-01',
  '+275760-09-13',
  '2027-03-15T25:00',
  '',
])('refuses "%s", naming the field', (given) =>
  expect(() => readDueTime(given, 'UTC')).toThrow(/^dueDate must be a real date/),
);
