import type { InstanceDetails } from '@chalkpost/api-client';
import { isActive, isUndelivered } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { addInstance, dispatch, filesOf } from '../school/changes';
import { byId, type School, type StoredInstance, type Work } from '../school/school';
import { fromNow, instant } from '../school/times';
import { instanceView, isInGroup, partView, recipientView } from '../school/views';
import { markingAfter } from '../school/worksheets';
import { contains, fits, narrowed, pageOf } from './listing';

const needs = { late: 'overdueCount', undelivered: 'undeliveredCount', review: 'toReviewCount' } as const;

export function instanceHandlers(school: School): HttpHandler[] {
  const workIn = (id: string) => school.work.filter(({ instanceId }) => instanceId === id);
  const chosenFor = (instances: StoredInstance[]) =>
    school.people.flatMap(({ id, fullName, email }) => {
      const first = instances.findLast(({ personIds }) => personIds?.includes(id));
      return first ? [{ id, fullName, email, assignedAt: first.createdAt }] : [];
    });

  return [
    http.get('/instances', ({ request, query, response }) => {
      const [need, groupId, sort] = [query.get('needs'), query.get('groupId'), query.get('sort')];
      const personId = query.get('personId');
      const listed = narrowed(school.instances, request, 'assignmentId')
        .filter((one) => !personId || [one.personId, ...(one.personIds ?? [])].includes(personId))
        .filter(({ groupIds }) => !groupId || groupIds.includes(groupId))
        .map((instance) => instanceView(school, instance))
        .filter(
          (one) => fits(query.get('active'), isActive(one)) && fits(query.get('offered'), isActive(one)),
        )
        .filter((one) => fits(query.get('scheduled'), one.sentAt === null) && (!need || one[needs[need]] > 0))
        .filter((one) => contains(query.get('search'), one.title, addressee(one)));
      if (sort) {
        const key = (one: InstanceDetails) => (sort === 'recipient' ? addressee(one) : String(one[sort]));
        listed.sort((one, other) => key(one).localeCompare(key(other)));
        if (query.get('direction') === 'desc') listed.reverse();
      }
      return response(200).json(pageOf(listed, request));
    }),
    http.post('/instances', async ({ request, response }) => {
      const { id, assignmentId } = addInstance(school, await request.json());
      return response(201).json({ id, assignmentId });
    }),
    http.get('/instances/{id}', ({ params, response }) =>
      response(200).json(instanceView(school, byId(school.instances, params.id))),
    ),
    http.patch('/instances/{id}', async ({ params, request, response }) => {
      const { scheduledSendDate, dueDate } = await request.json();
      const instance = byId(school.instances, params.id);
      if (dueDate) instance.dueDate = instant(school, dueDate);
      if (scheduledSendDate) instance.scheduledSendDate = instant(school, scheduledSendDate);
      if (scheduledSendDate === null) dispatch(school, instance);
      return response(200).json(params);
    }),
    http.post('/instances/{id}/correct', async ({ params, request, response }) => {
      const instance = byId(school.instances, params.id);
      const { attachmentIds, dueDate, ...text } = await request.json();
      Object.assign(instance, text, markingAfter(instance, text), { correctedAt: fromNow() });
      if (attachmentIds) instance.attachments = filesOf(school, attachmentIds);
      if (dueDate)
        for (const row of [instance, ...workIn(instance.id)]) row.dueDate = instant(school, dueDate);
      return response(200).json(params);
    }),
    http.get('/instances/{id}/recipients', ({ params, request, query, response }) => {
      const groupId = query.get('groupId');
      const listed = narrowed(workIn(params.id), request, 'personId')
        .filter((work) => !groupId || isInGroup(school, work, groupId))
        .filter((work) => fits(query.get('undelivered'), isUndelivered(work)));
      const others = byId(school.instances, params.id).groupIds.filter((id) => id !== groupId);
      const inGroup = (work: Work) => ({
        hasLeft: false,
        alsoIn: others.filter((id) => isInGroup(school, work, id)).map((id) => byId(school.groups, id).name),
      });
      return response(200).json(
        pageOf(
          listed.map((work) => ({
            ...recipientView(school, work),
            ...(groupId && { inGroup: inGroup(work) }),
          })),
          request,
        ),
      );
    }),
    http.get('/instances/{id}/groups', ({ params, request, response }) => {
      const instance = byId(school.instances, params.id);
      const parts = instance.groupIds.map((groupId) => partView(school, instance, groupId));
      return response(200).json(pageOf(parts, request));
    }),
    http.get('/instances/{id}/people', ({ params, request, response }) =>
      response(200).json(pageOf(chosenFor([byId(school.instances, params.id)]), request)),
    ),
    http.get('/assignments/{id}/people', ({ params, request, response }) => {
      const standing = school.instances.filter(
        (one) => one.assignmentId === params.id && one.status !== 'canceled',
      );
      return response(200).json(pageOf(chosenFor(standing), request));
    }),
    http.get('/instances/{id}/links', ({ params, request, response }) => {
      const links = narrowed(workIn(params.id), request, 'personId').map(({ personId, fullName }) => ({
        personId,
        fullName,
        url: `https://chalkpost.example/s/${params.id}-${personId}`,
      }));
      return response(200).json(pageOf(links, request));
    }),
    http.get('/already-assigned', ({ response }) =>
      response(200).json({ count: 0, openCount: 0, names: [] }),
    ),
    http.get('/decisions', ({ request, response }) => response(200).json(pageOf([], request))),
  ];
}

export function addressee({ person, people, groups }: InstanceDetails): string {
  return person?.fullName ?? (people?.names ?? groups.map(({ name }) => name)).join(', ');
}
