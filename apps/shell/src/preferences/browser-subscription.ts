export interface BrowserSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

const BLOCKED =
  'This browser blocks notifications from Chalkpost. Allow them in its site settings, and try again.';

/** Asks for permission, so it must be called straight from a click. Its errors' messages can be shown to the teacher. */
export async function subscribeBrowser(publicKey: string): Promise<BrowserSubscription> {
  if (!isSecureContext) throw new Error('Browsers take push notifications only from a site that uses HTTPS.');
  if (!canPush()) {
    throw new Error(
      'This browser cannot show push notifications. On an iPhone or iPad, add Chalkpost to the Home Screen first.',
    );
  }
  const permission = await Notification.requestPermission();
  if (permission === 'denied') throw new Error(BLOCKED);
  if (permission !== 'granted')
    throw new Error('Notifications were not allowed. Try again, and choose Allow.');

  try {
    await navigator.serviceWorker.register('/service-worker.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    // An older subscription may be that of another teacher, who never signed out.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: publicKey,
    });
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    return { endpoint: subscription.endpoint, p256dh, auth };
  } catch (cause) {
    throw new Error(
      'This browser could not connect to its push service. That can be a private window, a setting or the network.',
      { cause },
    );
  }
}

export async function isBrowserSubscribed(): Promise<boolean> {
  return Boolean(await currentSubscription()) && Notification.permission === 'granted';
}

/** It never fails: the server ends its side too, and either is enough. */
export async function dropBrowserSubscription(): Promise<void> {
  await (await currentSubscription())?.unsubscribe().catch(() => undefined);
}

async function currentSubscription() {
  if (!canPush()) return undefined;
  return navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration?.pushManager.getSubscription())
    .catch(() => undefined);
}

function canPush() {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
}
