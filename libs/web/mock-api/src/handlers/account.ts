import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import type { School } from '../school/school';

const gigabyte = 2 ** 30;

export function accountHandlers(school: School): HttpHandler[] {
  const done = { id: school.teacher.id };

  function setFeed(open: boolean) {
    school.calendarUrl = open ? `https://chalkpost.example/calendar/${newId()}/homework.ics` : null;
    return done;
  }

  return [
    http.get('/profile', ({ response }) => response(200).json(school.teacher)),
    http.patch('/profile', async ({ request, response }) => {
      Object.assign(school.teacher, await request.json());
      return response(200).json(done);
    }),
    http.get('/preferences', ({ response }) => response(200).json(school.preferences)),
    http.patch('/preferences', async ({ request, response }) => {
      Object.assign(school.preferences, await request.json());
      return response(200).json(done);
    }),
    http.get('/push-subscription', ({ response }) =>
      response(200).json({ publicKey: '', subscribed: false }),
    ),
    http.get('/calendar-feed', ({ response }) => response(200).json({ url: school.calendarUrl })),
    http.post('/calendar-feed', ({ response }) => response(200).json(setFeed(true))),
    http.post('/calendar-feed/replace', ({ response }) => response(200).json(setFeed(true))),
    http.delete('/calendar-feed', ({ response }) => response(200).json(setFeed(false))),
    http.get('/schedules/other-zones', ({ response }) =>
      response(200).json({ instanceIds: [], runIds: [], timeZones: [] }),
    ),
    http.get('/storage', ({ response }) => {
      const maxBytes = (school.billing.plan.maxStorageGb ?? 5) * gigabyte;
      return response(200).json({ usedBytes: gigabyte / 4, maxBytes, maxBytesPerStudent: gigabyte });
    }),
    http.get('/storage/old-files', ({ response }) => response(200).json({ files: 0, bytes: 0 })),
    http.get('/status', ({ response }) => {
      const parts = (['saving', 'pages', 'mail'] as const).map((name) => ({ name, trouble: null }));
      return response(200).json({ operational: true, parts });
    }),
  ];
}
