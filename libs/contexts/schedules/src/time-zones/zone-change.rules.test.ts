import { instanceStream } from '@chalkpost/homework/rules';
import { created } from '@chalkpost/homework/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { moveInstanceToZone } from './zone-change.rules';

it('sends at once what is late in the new zone, and leaves alone what would be past due there', () => {
  const instance = given(instanceStream, created({ scheduledSendDate: '2027-03-12T09:00:00.000Z' }));
  const moved = (now) => moveInstanceToZone(instance, 'Asia/Tokyo', time(now)).map(({ data }) => data);
  expect(moved('2027-03-12T01:00Z')).toEqual([
    { scheduledSendDate: null, dueDate: '2027-03-12T07:00:00.000Z', timeZone: 'Asia/Tokyo' },
  ]);
  expect(moved('2027-03-12T08:00Z')).toEqual([]);
});
