import { periodOf } from './period.rules';

const now = Date.parse('2027-03-24T15:00Z');
const period = (choice) =>
  periodOf(choice, { timeZone: 'America/New_York', createdAt: new Date('2017-01-04T12:00Z') }, now);
const days = ({ points }) => points.map(({ from, to }) => `${from} ${to}`);

it('runs from midnight to midnight in the teacher’s zone, across a change of the clocks', () => {
  const found = period({ from: '2027-03-10', to: '2027-03-16' });
  expect([found.start, found.end]).toEqual(['2027-03-10T05:00Z', '2027-03-17T04:00Z'].map(Date.parse));
  expect(days(found)).toEqual(['2027-03-10 2027-03-14', '2027-03-15 2027-03-16']);
});

it('ends now at the latest', () => {
  expect(period({ from: '2027-03-22', to: '2999-12-31' })).toMatchObject({
    end: now,
    points: [{ to: '2027-03-24' }],
  });
  expect(period({ from: '2027-03-25' }).points).toEqual([]);
  expect(period({ to: '2016-12-31' }).points).toEqual([]);
});

it('is the last 12 weeks unless it is chosen', () => {
  expect([{}, { weeks: 52 }].map((choice) => period(choice).points.length)).toEqual([12, 52]);
});

it('joins weeks in a long range, which begins with the account', () => {
  const { points, weeksPerPoint } = period({ from: '2000-01-01' });
  expect([points.length, weeksPerPoint]).toEqual([54, 10]);
  expect(points[0]).toMatchObject({ monday: '2017-01-02', from: '2017-01-04', to: '2017-03-12' });
});

it('refuses dates in the wrong order, and dates beside weeks', () => {
  expect(() => period({ from: '2027-03-02', to: '2027-03-01' })).toThrow('must not be after to (1 Mar 2027)');
  expect(() => period({ weeks: 4, to: '2027-03-01' })).toThrow('not both');
});
