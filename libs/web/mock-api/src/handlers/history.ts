import type { Activity, HistoryEntry } from '@chalkpost/api-client';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import { byId, type School } from '../school/school';
import { fromNow } from '../school/times';
import { groupView, instanceView } from '../school/views';
import { contains, narrowed, pageOf } from './listing';

/** There is no log: the events are the activity feed's entries, and every moment replays as the present. */
export function historyHandlers(school: School): HttpHandler[] {
  const { teacher } = school;

  function toEntry({ id, personId, personName, description, createdAt }: Activity): HistoryEntry {
    const actor = {
      id: personId ?? teacher.id,
      kind: personId ? 'person' : 'teacher',
      name: personName ?? teacher.fullName,
    } as const;
    return {
      id,
      type: personId ? 'WorkSubmitted' : 'InstanceCreated',
      occurredAt: createdAt,
      actor,
      description,
    };
  }

  return [
    http.get('/history', ({ request, response }) => {
      const entries = narrowed(school.activity, request, 'assignmentId', 'personId', 'groupId').map(toEntry);
      return response(200).json(pageOf(narrowed(entries, request, 'type'), request));
    }),
    http.get('/history/access', ({ response }) => response(200).json({ auditorLink: null })),
    http.get('/history/overview', ({ response }) => {
      const types = [
        { type: 'InstanceCreated', label: 'Homework assigned' },
        { type: 'WorkSubmitted', label: 'Work handed in' },
      ];
      const { fullName: teacherName, timeZone, createdAt: firstAt } = teacher;
      return response(200).json({ teacherName, timeZone, firstAt, now: fromNow(), publicKey: 'mock', types });
    }),
    http.get('/history/events/{eventId}', ({ params, response }) => {
      const entry = toEntry(byId(school.activity, params.eventId));
      const stored = { body: JSON.stringify(entry), hash: '0'.repeat(64) };
      return response(200).json({ ...entry, event: {}, stored, cause: null, origin: null });
    }),
    http.get('/history/subjects', ({ request, query, response }) => {
      const subjects = {
        person: school.people.map(({ id, fullName }) => ({ id, name: fullName })),
        group: school.groups,
        assignment: school.homework.map(({ id, title }) => ({ id, name: title })),
      }[query.get('kind') ?? 'person'].map(({ id, name }) => ({ id, name, deleted: false }));
      const found = narrowed(subjects, request, 'id').filter(({ name }) =>
        contains(query.get('search'), name),
      );
      return response(200).json(pageOf(found, request));
    }),
    http.get('/history/state', ({ query, response }) => {
      const instances = school.instances.map((instance) => {
        const view = instanceView(school, instance);
        const recipients = school.work
          .filter(({ instanceId }) => instanceId === instance.id)
          .map((work) => ({ answer: '', answers: {}, ...work.handIn, ...work }));
        return {
          ...view,
          to: view.person?.fullName ?? view.groups[0]?.name ?? '',
          expectsWork: view.type !== 'none',
          questions: instance.questions,
          recipients,
        };
      });
      const { people, homework: assignments } = school;
      const groups = school.groups.map((group) => groupView(school, group));
      return response(200).json({
        at: query.get('at') ?? fromNow(),
        cutShort: false,
        people,
        groups,
        assignments,
        instances,
        nextCursor: null,
      });
    }),
    http.get('/auditor-links', ({ request, response }) =>
      response(200).json(pageOf(school.auditorLinks, request)),
    ),
    http.post('/auditor-links', async ({ request, response }) => {
      const { name, expiresInDays = 30 } = await request.json();
      const id = newId();
      const url = `https://chalkpost.example/audit#${id}`;
      school.auditorLinks.unshift({
        id,
        name,
        url,
        state: 'active',
        createdAt: fromNow(),
        expiresAt: fromNow(expiresInDays),
        revokedAt: null,
        lastUsedAt: null,
        lastUse: null,
      });
      return response(201).json({ id, url });
    }),
    http.delete('/auditor-links/{id}', ({ params, response }) => {
      Object.assign(byId(school.auditorLinks, params.id), {
        state: 'revoked',
        url: null,
        revokedAt: fromNow(),
      });
      return response(200).json(params);
    }),
  ];
}
