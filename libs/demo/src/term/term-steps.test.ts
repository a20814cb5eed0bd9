import { DAY, inZone, readDueTime } from '@chalkpost/rules';
import { Calendar } from './calendar';
import { termSteps } from './term-steps';

const HOUR = DAY / 24;

/** What the steps ask of the classroom, without the dates. */
function storyOf(steps) {
  const told = [];
  const tell =
    (action) =>
    (...given) =>
      told.push(
        [action, ...given.map((part) => (typeof part === 'string' ? part : part?.homework?.title))].join(),
      );
  const classroom = new Proxy({}, { get: (_, action) => (action === 'site' ? classroom : tell(action)) });
  for (const { take } of [...steps.values()].flat()) take(classroom);
  return told.sort();
}

// Each runs over a change of the clocks, where the zone has one. Santiago's skips midnight.
it.each([
  ['Europe/Helsinki', '2027-10-29T00:00Z'],
  ['America/Santiago', '2027-09-03T00:00Z'],
  ['Australia/Lord_Howe', '2027-04-01T00:00Z'],
  ['Pacific/Kiritimati', '2027-12-29T00:00Z'],
])('in %s, tells the same story at any hour, all of it past and by day', (zone, from) => {
  const story = storyOf(termSteps(new Calendar(Date.parse(from), 'UTC')));
  expect(story.length).toBeGreaterThan(300);
  for (let hours = 0; hours < 4 * 24; hours += 4.99) {
    const now = Date.parse(from) + Math.round(hours * HOUR);
    const calendar = new Calendar(now, zone);
    const steps = termSteps(calendar);
    expect(storyOf(steps)).toEqual(story);

    const times = [...steps.keys()];
    expect(times[0]).toBe(calendar.start);
    expect(times.at(-1)).toBeLessThan(now);
    expect(times.at(-1)).toBeGreaterThan(now - 12 * HOUR);
    expect(times.map((time) => inZone(time, zone).hour).filter((hour) => hour < 8 || hour >= 22)).toEqual([]);

    const untilDue = readDueTime(calendar.soon(), zone) - now;
    expect(untilDue).toBeGreaterThan(2 * HOUR);
    expect(untilDue).toBeLessThan(DAY);
  }
});
