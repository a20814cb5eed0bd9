import fc from 'fast-check';
import { DateTime } from 'luxon';
import { addDays, daysFrom, isDate, LAST_DATE, mondayOf, weekdayOf } from './calendar-dates';

it.each(['2000-01-01', '2028-02-29', LAST_DATE])('takes %s for a date', (given) => {
  expect(isDate(given)).toBe(true);
});

it.each([
  '',
  '2027-02-29',
  '2100-02-29',
  '2027-04-31',
  '2027-13-01',
  '2027-03-00',
  '2027-3-1',
  '0202-03-01',
  '3000-01-01',
  '2027-03-01T09:00',
])('refuses "%s"', (given) => {
  expect(isDate(given)).toBe(false);
});

it('counts across a leap day, a new year and a change of the clocks', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(mondayOf('2027-01-03')).toBe('2026-12-28');
  expect(daysFrom('2027-03-29', '2027-03-27')).toBe(-2);
});

it('agrees with Luxon', () => {
  const property = fc.property(fc.nat(365_000), fc.integer({ min: -366, max: 366 }), (offset, days) => {
    const start = DateTime.utc(2000, 1, 1).plus({ days: offset });
    const [date, end] = [start.toISODate(), start.plus({ days }).toISODate()];
    expect([isDate(date), addDays(date, days), daysFrom(date, end), weekdayOf(date), mondayOf(date)]).toEqual(
      [true, end, days, start.weekday, start.startOf('week').toISODate()],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
