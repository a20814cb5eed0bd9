import {
  formatDate,
  formatDay,
  formatMonth,
  formatRange,
  formatWallTime,
  formatZonedTime,
  describeTime,
} from './date-wording';
import { wallTime } from './wall-time';

it('writes the day first, and the month as a word', () => {
  expect([formatDate('2026-09-03'), formatDate('2026-09-03', { year: false })]).toEqual([
    '3 Sep 2026',
    '3 Sep',
  ]);
  expect([formatDay('2027-03-14'), formatMonth('2027-12')]).toEqual(['Sun 14 Mar 2027', 'December 2027']);
});

it.each([
  ['2027-03-01', '2027-03-01', '1 Mar 2027'],
  ['2027-03-01', '2027-03-07', '1 – 7 Mar 2027'],
  ['2027-03-29', '2027-04-04', '29 Mar – 4 Apr 2027'],
  ['2026-03-01', '2027-03-07', '1 Mar 2026 – 7 Mar 2027'],
])('writes the range from %s to %s', (from, to, words) => {
  expect(formatRange(from, to)).toBe(words);
});

it('reads a moment on the 24-hour clock of a zone', () => {
  const moment = Date.parse('2026-12-31T16:00:05Z');
  expect(formatWallTime(wallTime(moment, 'Asia/Taipei', { seconds: true }))).toBe('1 Jan 2027, 00:00:05');
  expect(formatZonedTime(moment, 'America/New_York')).toBe('31 Dec 2026, 11:00 (America/New York)');
});

it('spells a time out as mail that is already sent has it', () => {
  expect(describeTime(Date.parse('2027-06-11T08:00Z'), 'Asia/Taipei')).toBe(
    'Friday, 11 June 2027 at 16:00 (Asia/Taipei)',
  );
});
