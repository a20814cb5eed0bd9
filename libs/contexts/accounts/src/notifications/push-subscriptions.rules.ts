import { limits } from '@chalkpost/contract';
import { Invalid, isSame } from '@chalkpost/rules';
import type { AccountEvent, PushEnding, PushSubscription } from '../account/account-events.rules';
import type { Account, OpenAccount } from '../account/account-state.rules';

const PUSH_HOSTS = [
  /^fcm\.googleapis\.com$/,
  // Chrome hands out these too.
  /^jmt\d+\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^([a-z0-9-]+\.)+notify\.windows\.com$/,
];

/** The server posts to whatever passes this, so it must not be possible to point it anywhere else. */
export function isPushEndpoint(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, port, username, password, hostname } = new URL(endpoint);
  const isPlain = protocol === 'https:' && port === '' && username === '' && password === '';
  return isPlain && PUSH_HOSTS.some((host) => host.test(hostname));
}

/** At the limit the oldest browser is dropped, since the teacher may no longer have access to it to sign out. */
export function subscribeToPush(
  { browsers }: OpenAccount,
  sessionId: string,
  { endpoint, p256dh, auth }: PushSubscription,
): AccountEvent[] {
  if (!isPushEndpoint(endpoint))
    throw new Invalid(
      'Chalkpost pushes only by HTTPS to the push services of Google, Mozilla, Apple and Microsoft',
    );
  const text = { endpoint, p256dh, auth };
  if (isSame(browsers.get(sessionId), text)) return [];
  const others = browsers.delete(sessionId);
  const kept = others.filter((other) => other.endpoint !== endpoint).takeLast(limits.pushBrowsers - 1);
  const replaced = [...others.keys()].filter((id) => !kept.has(id));
  return [
    ...replaced.map((id) => ended(id, 'replaced')),
    { type: 'PushSubscribed', data: { sessionId }, text },
  ];
}

export function unsubscribeFromPush(account: Account, sessionId: string, reason: PushEnding): AccountEvent[] {
  return account?.browsers.has(sessionId) ? [ended(sessionId, reason)] : [];
}

/** By endpoint, since the browser may have subscribed again while the push was in flight. */
export function forgetEndpoints({ browsers }: OpenAccount, endpoints: string[]): AccountEvent[] {
  const gone = browsers.filter(({ endpoint }) => endpoints.includes(endpoint));
  return [...gone.keys()].map((sessionId) => ended(sessionId, 'gone'));
}

function ended(sessionId: string, reason: PushEnding): AccountEvent {
  return { type: 'PushUnsubscribed', data: { sessionId, reason } };
}
