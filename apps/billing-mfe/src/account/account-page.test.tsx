import {
  address,
  button,
  card,
  click,
  dialog,
  expectNotice,
  fill,
  http,
  mockApi,
  pricePlans,
  refuse,
  region,
  requests,
  school,
  screen,
  sent,
  textsOf,
  visit,
} from '@chalkpost/web-testing';
import { nextTab, onTrial, subscription } from '../billing.test-kit';
import remote from '../remote';

const current = () => region('Current Subscription');
const gigabyte = 2 ** 30;

describe('the subscription', () => {
  const ended = { isActive: false, status: 'canceled' } as const;
  const onFree = (changes) => {
    school.billing.plan = pricePlans.free;
    subscription(changes);
  };

  it.each<[string, () => void, RegExp, string[]]>([
    ['a trial', () => onTrial(14), /Trial Plan.*Your trial ends on 15 Mar 2027/, ['Upgrade Plan']],
    [
      'a paid plan',
      () => {},
      /Pro Plan.*Active.*\$19 a month. Renews on 21 Mar 2027/,
      ['Change Plan', 'Cards & Invoices', 'Cancel Subscription'],
    ],
    [
      'one that has ended',
      () => onFree(ended),
      /Free.*Cancelled.*Your Pro subscription has ended/,
      ['Upgrade Plan', 'Cards & Invoices'],
    ],
    [
      'a failed payment',
      () => subscription({ status: 'past_due', paymentFailed: true }),
      /Pro Plan.*Payment failed.*You keep Pro/,
      ['Update Payment Method', 'Change Plan', 'Cards & Invoices', 'Cancel Subscription'],
    ],
    [
      'one on hold',
      () => onFree({ isActive: false, status: 'unpaid', paymentFailed: true }),
      /Free.*Payment failed.*Pro is on hold/,
      ['Update Payment Method', 'Change Plan', 'Cards & Invoices', 'Cancel Subscription'],
    ],
    ['billing that is off', () => (school.billing.enabled = false), /Free.*Billing is off/, []],
  ])('describes %s', async (_, arrange, words, actions) => {
    arrange();
    await visit(remote, '/account');
    expect(current()).toHaveTextContent(words);
    expect(textsOf('button', current())).toEqual(actions);
  });

  it('is canceled, reactivated and canceled again, each under a key of its own', async () => {
    async function cancel() {
      await click('Cancel Subscription');
      await click('Cancel Subscription', await dialog());
      await expectNotice('Your subscription will remain active until 21 Mar 2027');
      expect(current()).toHaveTextContent('Cancelled (Active until 21 Mar 2027)');
    }
    await visit(remote, '/account');
    await cancel();
    await click('Reactivate Subscription');
    await expectNotice('Subscription Reactivated');
    await cancel();
    const keys = requests.flatMap(({ headers }) => headers['idempotency-key'] ?? []);
    expect(new Set(keys).size).toBe(3);
  });

  it('warns that it ends at once while a payment is owed, and can be kept', async () => {
    subscription({ status: 'past_due', paymentFailed: true });
    await visit(remote, '/account?cancel');
    expect(await dialog('Cancel Subscription')).toHaveTextContent('your Pro subscription ends now');
    await click('Keep Subscription');
    expect([address(), sent('POST /billing/cancel')]).toEqual(['/account', []]);
  });

  it('opens the portal in a new tab', async () => {
    const url = 'https://stripe.example/portal';
    mockApi.use(http.post('/billing/portal', ({ response }) => response(200).json({ url })));
    const tab = nextTab();
    await visit(remote, '/account');
    await click('Cards & Invoices');
    expect(tab).toMatchObject({ address: url, opener: null });
  });
});

it('sells nothing while billing is off', async () => {
  school.billing.enabled = false;
  await visit(remote, '/account');
  expect(card('Pro')).toHaveTextContent('$19 a month');
  expect(textsOf('button')).toEqual(['Make Room']);
});

it('marks what has reached or passed its limit, and fills no bar beyond its end', async () => {
  school.billing.plan = { ...pricePlans.free, maxPeople: 4, maxMessagesPerMonth: null };
  await visit(remote, '/account');
  const [people, groups, assignments, messages] = textsOf('group', region('Usage'));
  expect(people).toBe('People5 / 4Over the limit');
  expect(groups).toBe('Groups2 / 2Limit reached');
  expect(assignments).toMatch(/\/ 10$/);
  expect(messages).toMatch(/\/ ∞$/);
  expect(screen.getByRole('progressbar', { name: 'People used' })).toHaveAttribute('value', '4');
});

it('names a failure, and recovers', async () => {
  mockApi.use(refuse('get', '/billing', 429, 'Too fast', { once: true }));
  await visit(remote, '/account');
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to load your account');
  await click('Try Again');
  expect(current()).toHaveTextContent('Pro Plan');
});

describe('storage', () => {
  it.each([
    [3, /3 GB \/ 5 GBMake Room/],
    [4, /4 GB \/ 5 GBNearly full/],
    [5, /5 GB \/ 5 GBFull/],
  ])('shows %i of 5 GB', async (used, words) => {
    const storage = { usedBytes: used * gigabyte, maxBytes: 5 * gigabyte, maxBytesPerStudent: gigabyte };
    mockApi.use(http.get('/storage', ({ response }) => response(200).json(storage)));
    await visit(remote, '/account');
    expect(region('Storage')).toHaveTextContent(words);
  });

  it('makes room only where there is something to remove', async () => {
    mockApi.use(
      http.get('/storage/old-files', ({ query, response }) =>
        response(200).json(
          query.get('before') === '2027-03-01' ? { files: 2, bytes: 2 ** 20 } : { files: 0, bytes: 0 },
        ),
      ),
      http.post('/storage/remove-old-files', ({ response }) => response(200).json({ id: 'hannah' })),
    );
    await visit(remote, '/account');
    await click('Make Room');
    await fill({ 'Homework due before': '2027-01-01' });
    expect(await dialog()).toHaveTextContent('There is nothing to remove');
    expect(button('Remove Files')).toBeDisabled();
    await fill({ 'Homework due before': '2027-03-01' });
    expect(await dialog()).toHaveTextContent('This removes 2 files and frees 1 MB');
    await click('Remove Files');
    await expectNotice('Files removed');
    expect(sent('POST /storage/remove-old-files')).toEqual([{ before: '2027-03-01' }]);
  });
});
