import { HttpResponse, type HttpHandler } from 'msw';
import { http } from '../http';
import type { School } from '../school/school';
import { fromNow } from '../school/times';

const { get, post } = http.untyped;

/** The OpenAPI document covers only `/api/v1`, so all but the last of these are untyped. */
export function sessionHandlers(school: School): HttpHandler[] {
  const { teacher, preferences } = school;
  const device = { id: 'laptop', browser: 'Firefox', system: 'Linux', kind: 'desktop', current: true };

  function setSignedIn(signedIn: boolean) {
    school.signedIn = signedIn;
    return HttpResponse.json({});
  }

  return [
    get('*/installation.json', () => HttpResponse.json(school.installation)),
    get('*/remotes.json', () => HttpResponse.json([])),
    get('*/session.json', () =>
      HttpResponse.json({
        teacher: school.signedIn ? { ...teacher, betaFeatures: preferences.betaFeatures } : null,
      }),
    ),
    post('*/api/auth/sign-in/email', () => setSignedIn(true)),
    post('*/api/auth/sign-out', () => setSignedIn(false)),
    get('*/api/auth/credentials', () =>
      HttpResponse.json({ email: teacher.email, hasPassword: true, requestedEmail: null }),
    ),
    get('*/api/auth/devices', () =>
      HttpResponse.json({ items: [{ ...device, signedInAt: fromNow(-3), lastActiveAt: fromNow() }] }),
    ),
    get('*/api/auth/api-key/list', () => HttpResponse.json({ apiKeys: [] })),
    get('*/api/auth/sso/identities', () => HttpResponse.json({ items: [], hasPassword: true })),
    get('*/api/auth/second-factor/status', () =>
      HttpResponse.json({
        totp: false,
        phoneEnding: null,
        smsAvailable: false,
        backupCodesLeft: 0,
        hasPassword: true,
      }),
    ),
    http.get('/live', ({ response }) => response.untyped(quietStream())),
  ];
}

/** Data changes only through the page's own commands, after which it refetches anyway. */
function quietStream() {
  const ready = new TextEncoder().encode('event: ready\ndata: {}\n\n');
  const stream = new ReadableStream({ start: (controller) => controller.enqueue(ready) });
  return new Response(stream, { headers: { 'content-type': 'text/event-stream' } });
}
