import type { HttpHandler } from 'msw';
import { http } from '../http';
import { addPerson } from '../school/changes';
import { byId, type School } from '../school/school';
import { fromNow } from '../school/times';
import { personView, recipientView, instanceView } from '../school/views';
import { arranged, contains, narrowed, pageOf } from './listing';

export function peopleHandlers(school: School): HttpHandler[] {
  function remove(id: string) {
    const { fullName, email } = byId(school.people, id);
    school.people = school.people.filter((person) => person.id !== id);
    return { id, fullName, email };
  }

  return [
    http.get('/people', ({ request, query, response }) => {
      const people = narrowed(school.people, request, 'email')
        .filter(({ fullName, email }) => contains(query.get('search'), fullName, email))
        .filter(({ groupIds }) => !groupIds.includes(query.get('notInGroupId') ?? ''))
        .sort((one, other) => one.fullName.localeCompare(other.fullName))
        .filter(({ groupIds }) => !query.has('groupId') || groupIds.includes(query.get('groupId') ?? ''))
        .map((person) => personView(school, person))
        .filter(({ groupCount }) => !query.has('ungrouped') || groupCount === 0);
      const sorts = {
        name: 'fullName',
        email: 'email',
        owed: 'owedCount',
        overdue: 'overdueCount',
        lastHandIn: 'lastHandInAt',
      } as const;
      return response(200).json(pageOf(arranged(people, request, sorts), request));
    }),
    http.post('/people/delete', async ({ request, response }) => {
      for (const id of (await request.json()).personIds)
        school.deletedPeople.unshift({ ...remove(id), deletedAt: fromNow() });
      return response(200).json({ id: school.teacher.id });
    }),
    http.post('/people', async ({ request, response }) =>
      response(201).json({ id: addPerson(school, await request.json()).id }),
    ),
    http.get('/people/similar', ({ response }) => response(200).json({ items: [] })),
    http.get('/people/deleted', ({ request, query, response }) => {
      const people = school.deletedPeople.filter(({ fullName, email }) =>
        contains(query.get('search'), fullName, email),
      );
      return response(200).json(pageOf(people, request));
    }),
    http.get('/people/{id}', ({ params, response }) =>
      response(200).json(personView(school, byId(school.people, params.id))),
    ),
    http.patch('/people/{id}', async ({ params, request, response }) => {
      Object.assign(byId(school.people, params.id), await request.json());
      return response(200).json(params);
    }),
    http.delete('/people/{id}', ({ params, response }) => {
      school.deletedPeople.unshift({ ...remove(params.id), deletedAt: fromNow() });
      return response(200).json(params);
    }),
    http.post('/people/{id}/merge', ({ params, response }) =>
      response(200).json({ id: remove(params.id).id }),
    ),
    http.post('/people/{id}/erase', ({ params, response }) => {
      school.people = school.people.filter(({ id }) => id !== params.id);
      school.deletedPeople = school.deletedPeople.filter(({ id }) => id !== params.id);
      return response(200).json(params);
    }),
    http.post('/people/{id}/replace-links', ({ params, response }) => response(200).json(params)),
    http.get('/people/{id}/homework', ({ params, request, response }) => {
      const items = school.work
        .filter(({ personId }) => personId === params.id)
        .reverse()
        .map((work) => ({
          instance: instanceView(school, byId(school.instances, work.instanceId)),
          description: null,
          recipient: recipientView(school, work),
        }));
      return response(200).json(pageOf(items, request));
    }),
  ];
}
