import { given, time } from '@chalkpost/rules/test-kit';
import { cancelInstance, cancelRecipient } from '../canceling/cancel.rules';
import {
  bounced,
  canceled,
  created,
  fixed,
  mailed,
  submitted,
  withdrawn,
} from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { instanceStatus, recipientStatus } from './status.rules';

const instance = (...events) => given(instanceStream, created(), fixed(['mia', 'leo']), ...events);
const statusOf = ({ recipients, canceled }, when = '2027-03-02') =>
  instanceStatus([...recipients.values()], canceled, time(when));
const now = time('2027-03-02');

describe('status', () => {
  it.each([
    ['2027-03-11T15:59Z', 'sent'],
    ['2027-03-11T16:00Z', 'due'],
    ['2027-03-12T16:00Z', 'due'],
    ['2027-03-12T16:01Z', 'overdue'],
    ['2027-03-26T16:00Z', 'missed'],
  ])('of someone who has the mail is, at %s, %s', (when, status) => {
    expect(recipientStatus(instance(mailed('mia')).recipients.get('mia'), time(when))).toBe(status);
  });

  it('is never late for someone whose mail failed', () => {
    expect(recipientStatus(instance(bounced('mia')).recipients.get('mia'), time('2027-06-01'))).toBe(
      'pending',
    );
  });

  it('goes from sent to done where there is nothing to hand in', () => {
    const reading = given(instanceStream, created(), fixed(['mia'], { type: 'none' }), mailed('mia'));
    expect(['2027-03-12T15:00Z', '2027-03-12T17:00Z'].map((when) => statusOf(reading, when))).toEqual([
      'sent',
      'completed',
    ]);
  });

  it('of an instance is that of its most urgent recipient', () => {
    expect(statusOf(given(instanceStream, created()))).toBe('pending');
    expect(statusOf(instance(mailed('mia')), '2027-03-13')).toBe('overdue');
    expect(statusOf(instance(submitted('mia'), mailed('leo')))).toBe('sent');
    expect(statusOf(instance(submitted('mia'), canceled()))).toBe('completed');
    expect(statusOf(instance(canceled()))).toBe('canceled');
  });
});

describe('canceling', () => {
  it('keeps what has been handed in', () => {
    const { recipients } = instance(submitted('mia'), cancelInstance(instance(submitted('mia')), now));
    expect(recipients.map(({ progress }) => progress).toObject()).toEqual({
      mia: 'submitted',
      leo: 'canceled',
    });
  });

  it('yields nothing the second time', () => {
    expect(cancelInstance(instance(submitted('mia'), canceled()), now)).toEqual([]);
    expect(cancelRecipient(instance(withdrawn(['mia'], 'by-teacher')), 'mia', now)).toEqual([]);
  });

  it('closes an instance that has nobody left, so that no new member is offered it', () => {
    expect(cancelRecipient(instance(withdrawn(['mia'], 'by-teacher')), 'leo', now)).toEqual([canceled()]);
    expect(cancelInstance(instance(withdrawn(['mia', 'leo'], 'left-group')), now)).toEqual([canceled()]);
  });

  it('is refused for finished work', () => {
    expect(() => cancelInstance(instance(submitted('mia'), submitted('leo')), now)).toThrow(
      'Finished homework cannot be canceled',
    );
    expect(() => cancelRecipient(instance(mailed('mia')), 'mia', time('2027-06-01'))).toThrow(
      'Finished homework cannot be canceled',
    );
  });
});
