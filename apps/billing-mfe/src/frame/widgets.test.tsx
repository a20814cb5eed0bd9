import {
  address,
  click,
  dialog,
  expectNotice,
  http,
  liveChange,
  mockApi,
  refuse,
  region,
  reload,
  school,
  screen,
  sent,
  settled,
  textsOf,
  visitSlot,
} from '@chalkpost/web-testing';
import { onTrial, subscription } from '../billing.test-kit';
import remote from '../remote';

describe('the upgrade button', () => {
  it.each([
    [7, ''],
    [5.5, 'Trial ends in 5 days'],
    [0.5, 'Trial ends within a day'],
  ])('with %d days of trial left says "%s", and opens the plans', async (days, note) => {
    onTrial(days);
    await visitSlot(remote, 'frame/top-bar', {});
    expect(screen.getByRole('main').textContent).toBe(`${note}Upgrade`);
    await click('Upgrade');
    expect(await dialog('Choose a Plan')).toBeVisible();
  });

  it('goes with a paid plan, or where billing is off', async () => {
    await visitSlot(remote, 'frame/top-bar', {});
    expect(textsOf('button')).toEqual([]);
    onTrial(3);
    school.billing.enabled = false;
    await reload();
    expect(textsOf('button')).toEqual([]);
  });
});

it('names the plan in a badge', async () => {
  await visitSlot(remote, 'account/badge', {});
  expect(screen.getByRole('main')).toHaveTextContent(/^Pro$/);
});

it('shows a banner for as long as a payment is owed', async () => {
  subscription({ paymentFailed: true });
  await visitSlot(remote, 'frame/banner', {});
  expect(screen.getByRole('complementary', { name: 'Failed payment' })).toHaveTextContent(
    'your Pro plan failed',
  );
  expect(screen.getByRole('link', { name: 'Review your billing' })).toHaveAttribute('href', '/account');
  subscription({ paymentFailed: false });
  await liveChange();
  expect(screen.queryByRole('complementary')).toBeNull();
});

describe('the return from Checkout', () => {
  const returned = '/people?session_id=cs_1';
  const notices = () => region('Notices').textContent;

  it('is a success on any page, two seconds after it began, and fetches the plan again', async () => {
    mockApi.use(http.post('/billing/confirm', ({ response }) => response(200).json({ id: 'hannah' })));
    const began = performance.now();
    await visitSlot(remote, 'frame/banner', {}, returned);
    expect(sent('POST /billing/confirm')).toEqual([{ sessionId: 'cs_1' }]);

    await expectNotice('Payment Successful! Your subscription has been activated.');
    expect(performance.now() - began).toBeGreaterThan(1990);
    await settled();
    expect(address()).toBe('/people');
    expect(sent('GET /billing/subscription')).toHaveLength(2);
  });

  it.each([
    [409, 'The server’s reason', '/people'],
    [404, 'Your account has no such checkout.', '/people'],
    [503, 'The server’s reason', returned],
  ])('is no success after a %i', async (status, reason, addressAfter) => {
    mockApi.use(refuse('post', '/billing/confirm', status, 'The server’s reason'));
    await visitSlot(remote, 'frame/banner', {}, returned);
    expect([notices(), address()]).toEqual([`Payment Not Confirmed ${reason}`, addressAfter]);
  });
});
