import { presetsOn } from './presets';

it.each([
  ['2027-07-31', 'Europe/London', '2026-08-01', '2027-07-31'],
  ['2027-08-01', 'America/New_York', '2027-08-01', '2028-07-31'],
  ['2027-03-01', 'Australia/Sydney', '2027-01-01', '2027-12-31'],
  ['2027-03-01', 'Asia/Tokyo', '2026-04-01', '2027-03-31'],
])('on %s in %s, the school year is from %s to %s', (today, zone, from, to) => {
  expect(presetsOn(today, zone)).toContainEqual({ label: 'This school year', from, to });
});
