import { recipientLabels } from './status-labels';
import { isUnreached } from './work-status';

const withheld = { status: 'pending', delivery: 'unsubscribed' };

it.each([
  ['mail on its way', { status: 'pending', delivery: 'queued' }, false, ['Sending...']],
  ['delayed mail', { status: 'pending', delivery: 'queued', deliveryFault: 'server' }, false, ['Delayed']],
  ['refused mail', { status: 'pending', delivery: 'failed' }, true, ['Not delivered']],
  ['a bounce', { status: 'pending', delivery: 'bounced' }, true, ['Not delivered']],
  [
    'mail withheld from someone who has unsubscribed',
    { ...withheld, noMailReason: 'unsubscribed' },
    true,
    ['Not delivered', 'Unsubscribed'],
  ],
  ['the same once they take mail again', { ...withheld, noMailReason: null }, true, ['Not delivered']],
  [
    'someone who unsubscribed after the mail came',
    { status: 'due', delivery: 'unsubscribed' },
    false,
    ['Unsubscribed', 'Due'],
  ],
  ['held mail to someone who has unsubscribed', { ...withheld, held: true }, false, ['Held']],
  ['refused mail for work that is done', { status: 'done', delivery: 'failed' }, false, ['Done']],
  [
    'refused feedback',
    { status: 'done', delivery: 'sent', feedbackFault: 'recipient' },
    true,
    ['Feedback not delivered', 'Done'],
  ],
  [
    'refused feedback on canceled work',
    { status: 'canceled', delivery: 'sent', feedbackFault: 'recipient' },
    false,
    ['Canceled'],
  ],
])('counts and labels %s alike', (_, recipient, unreached, words) => {
  expect(isUnreached(recipient)).toBe(unreached);
  expect(recipientLabels({ ...recipient, late: false }).map(({ word }) => word)).toEqual(words);
});
