import ICAL from 'ical.js';
import { writeCalendar } from './icalendar';

const dueAt = Date.parse('2027-03-08T16:00:00Z');
const calendarWith = (title) =>
  writeCalendar(
    [{ id: 'one', sequence: 0, dueAt, title, description: title, canceled: false }],
    dueAt,
    'Homework',
  );

it('gives a deadline a start and no end', async () => {
  const lines = (await calendarWith('Fractions')).split('\r\n');
  expect(lines.filter((line) => /^(DTSTART|DTEND|DURATION)/.test(line))).toEqual([
    'DTSTART:20270308T160000Z',
  ]);
});

it.each(['a', 'é', '数', '😀', '👩‍👩‍👧', 'a b;c,d\\'])(
  'folds lines of %s at 75 bytes, and cuts no character',
  async (piece) => {
    for (const lead of ['', 'x', 'xx', 'xxx']) {
      const title = lead + piece.repeat(100);
      const calendar = Buffer.from(await calendarWith(title)).toString();
      expect(calendar.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
      const event = new ICAL.Event(new ICAL.Component(ICAL.parse(calendar)).getFirstSubcomponent('vevent'));
      expect([event.summary, event.description]).toEqual([title, title]);
    }
  },
);
