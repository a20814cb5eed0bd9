import { toIso } from '@chalkpost/rules';
import { at, given, time } from '@chalkpost/rules/test-kit';
import { accountStream, openAccount, updateProfile } from '../account/account.rules';
import { bundleDueAt, fixBundle, inOpenBundle, recordBundle } from './bundles.rules';
import { updatePreferences } from './preferences.rules';
import {
  forgetEndpoints,
  isPushEndpoint,
  subscribeToPush,
  unsubscribeFromPush,
} from './push-subscriptions.rules';
import { nextReportTime, recordReport, reportOwed } from './weekly-report.rules';

/** Each step is a rule, or a time and a rule. */
function story(timeZone, ...steps) {
  const events = openAccount(undefined, { fullName: 'Ada', email: 'ada@school.example', timeZone });
  for (const step of steps) {
    const [rule, when] = [step].flat().reverse();
    events.push(...rule(given(accountStream, events)).map((event) => (when ? at(when, event) : event)));
  }
  return given(accountStream, events);
}

const prefers = (changes) => (account) => updatePreferences(account, changes);
const browser = (name) => ({
  endpoint: `https://fcm.googleapis.com/wp/${name}`,
  p256dh: 'key',
  auth: 'secret',
});
const subscribes =
  (session, name = session) =>
  (account) =>
    subscribeToPush(account, session, browser(name));

describe('preferences', () => {
  it('record nothing when saved unchanged', () => {
    expect(updatePreferences(story('UTC'), { weeklyReports: true, betaFeatures: undefined })).toEqual([]);
  });

  it('count from when each was last turned on', () => {
    const { wantedSince } = story(
      'UTC',
      ['2027-03-02T00:00Z', prefers({ emailNotifications: false })],
      ['2027-03-03T00:00Z', prefers({ emailNotifications: true })],
      ['2027-03-04T00:00Z', prefers({ betaFeatures: true })],
    );
    expect(wantedSince).toEqual({ mail: time('2027-03-03T00:00Z'), report: time('2027-03-01T10:00Z') });
  });

  it('want a push only once there is a browser to take it', () => {
    const on = prefers({ pushNotifications: true });
    expect(story('UTC', on).wantedSince.push).toBeUndefined();
    expect(story('UTC', subscribes('laptop')).wantedSince.push).toBeUndefined();
    expect(story('UTC', on, ['2027-03-05T00:00Z', subscribes('laptop')]).wantedSince.push).toBe(
      time('2027-03-05T00:00Z'),
    );
  });
});

describe('a bundle of hand-ins', () => {
  const handIn = (instanceId, revision, when = '10:00') => ({
    instanceId,
    revision,
    submittedAt: new Date(`2027-03-02T${when}Z`),
  });
  const first = { channel: 'mail', sequence: 0 };
  const handIns = [handIn('maps', 7, '10:05'), handIn('maps', 5), handIn('verbs', 3, '10:15')];
  const fixes = (account) => fixBundle(account, first, handIns);
  const sends = (account) => recordBundle(account, first, 'sent');

  it('is due a while after its first', () => {
    expect(bundleDueAt('mail', handIns)).toBe(time('2027-03-02T10:20Z'));
    expect(bundleDueAt('push', handIns)).toBe(time('2027-03-02T10:01Z'));
    expect(bundleDueAt('mail', [])).toBeUndefined();
  });

  it('takes no more once it is fixed', () => {
    const account = story('UTC', fixes);
    const more = [...handIns, handIn('maps', 8), handIn('poems', 2)];
    expect(fixBundle(account, first, more)).toEqual([]);
    expect(inOpenBundle(account.bundles.mail, more)).toEqual(handIns);
  });

  it('has one outcome, which leaves the other channel as it was', () => {
    const account = story('UTC', fixes, sends);
    expect([...sends(account), ...fixes(account)]).toEqual([]);
    expect(account.bundles.mail.told.toObject()).toEqual({ maps: 7, verbs: 3 });
    expect([account.bundles.mail.sequence, account.bundles.push.sequence]).toEqual([1, 0]);
  });
});

describe('the weekly report', () => {
  const owed = (account, when) => reportOwed(account, time(when))?.week;
  const reports = (week) => (account) => recordReport(account, week, 'sent');
  const movesTo = (timeZone) => (account) => updateProfile(account, { timeZone });

  it.each([
    ['Europe/London', '2027-03-22T08:00Z', '2027-03-29T07:00:00.000Z'],
    ['Europe/London', '2027-10-25T07:00Z', '2027-11-01T08:00:00.000Z'],
    ['Europe/London', '2027-03-29T06:59Z', '2027-03-29T07:00:00.000Z'],
    ['Pacific/Auckland', '2027-03-03T00:00Z', '2027-03-07T19:00:00.000Z'],
  ])('in %s after %s is at %s', (zone, now, next) => {
    expect(toIso(nextReportTime(story(zone), time(now)))).toBe(next);
  });

  it('covers calendar weeks, also the one in which the clocks change', () => {
    expect(reportOwed(story('Europe/London'), time('2027-03-29T07:00Z'))).toMatchObject({
      lastWeekStart: time('2027-03-22T00:00Z'),
      start: time('2027-03-28T23:00Z'),
      end: time('2027-04-04T23:00Z'),
    });
  });

  it('is only the newest after downtime, and none if the next is near', () => {
    expect(owed(story('UTC'), '2027-03-31T12:00Z')).toBe('2027-03-29');
    expect(owed(story('UTC', reports('2027-03-29')), '2027-03-31T12:00Z')).toBeUndefined();
    expect(owed(story('UTC'), '2027-04-05T07:00Z')).toBeUndefined();
  });

  it('is not owed for a Monday on which it was off', () => {
    const account = story('UTC', prefers({ weeklyReports: false }), [
      '2027-03-08T09:00Z',
      prefers({ weeklyReports: true }),
    ]);
    expect(owed(account, '2027-03-08T09:01Z')).toBeUndefined();
    expect(owed(account, '2027-03-15T08:00Z')).toBe('2027-03-15');
  });

  it('is neither repeated nor skipped by a change of zone', () => {
    const west = story('Pacific/Auckland', reports('2027-03-08'), movesTo('America/Los_Angeles'));
    expect(owed(west, '2027-03-08T16:00Z')).toBeUndefined();
    const east = story('America/Los_Angeles', movesTo('Pacific/Auckland'));
    expect(owed(east, '2027-03-08T02:00Z')).toBe('2027-03-08');
  });
});

describe('push', () => {
  it.each([
    'https://fcm.googleapis.com/fcm/send/abc:def',
    'https://jmt17.google.com/fcm/send/abc:def',
    'https://updates.push.services.mozilla.com/wpush/v2/abc',
    'https://web.push.apple.com/abc',
    'https://wns2-par02p.notify.windows.com/w/?token=abc%2B',
    'https://FCM.googleapis.com:443/wp/abc',
  ])('goes to %s', (endpoint) => {
    expect(isPushEndpoint(endpoint)).toBe(true);
  });

  it.each([
    'http://fcm.googleapis.com/wp/abc',
    'https://fcm.googleapis.com:8443/wp/abc',
    'https://ada@fcm.googleapis.com/wp/abc',
    'https://:secret@fcm.googleapis.com/wp/abc',
    'https://fcm.googleapis.com@push.example/',
    'https://push.example\\@fcm.googleapis.com/',
    'https://fcm.googleapis.com.push.example/',
    'https://push.example/fcm.googleapis.com',
    'https://script.google.com/fcm/send/abc',
    'https://jmt17.google.com.push.example/fcm/send/abc',
    'https://push.example#.push.apple.com',
    'https://notpush.apple.com/',
    'https://storage.googleapis.com/',
    'https://localhost/',
    'https://127.0.0.1/',
    'https://[::1]/',
    'fcm.googleapis.com',
  ])('does not go to %s', (endpoint) => {
    expect(isPushEndpoint(endpoint)).toBe(false);
  });

  it('keeps one subscription for each browser', () => {
    const account = story('UTC', subscribes('monday', 'laptop'), subscribes('friday', 'laptop'));
    expect([...account.browsers.keys()]).toEqual(['friday']);
    expect(subscribes('friday', 'laptop')(account)).toEqual([]);
    expect(unsubscribeFromPush(account, 'monday', 'signed-out')).toEqual([]);
  });

  it('lets the oldest of ten browsers give way', () => {
    const account = story('UTC', ...[...'abcdefghijk'].map((session) => subscribes(session)));
    expect([...account.browsers.keys()].join('')).toBe('bcdefghijk');
  });

  it('keeps a subscription that was renewed while its old endpoint went', () => {
    const account = story('UTC', subscribes('laptop', 'old'), subscribes('laptop', 'new'));
    expect(forgetEndpoints(account, [browser('old').endpoint])).toEqual([]);
  });
});
