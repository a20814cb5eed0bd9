import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import { byId, type School } from '../school/school';
import { fromNow } from '../school/times';
import { groupView } from '../school/views';
import { arranged, contains, pageOf } from './listing';

export function groupHandlers(school: School): HttpHandler[] {
  function setMember(groupId: string, personId: string, isMember: boolean) {
    const person = byId(school.people, personId);
    person.groupIds = [...person.groupIds.filter((id) => id !== groupId), ...(isMember ? [groupId] : [])];
    return { id: groupId };
  }

  function setMembers(groupId: string, memberIds: string[]) {
    for (const { id } of school.people) setMember(groupId, id, memberIds.includes(id));
    return { id: groupId };
  }

  return [
    http.get('/groups', ({ request, query, response }) => {
      const groups = school.groups
        .filter(({ name }) => contains(query.get('search'), name))
        .map((group) => groupView(school, group));
      const sorts = {
        created: 'createdAt',
        name: 'name',
        members: 'memberCount',
        open: 'openCount',
        owed: 'owedCount',
        overdue: 'overdueCount',
        toReview: 'toReviewCount',
      } as const;
      return response(200).json(pageOf(arranged(groups, request, sorts), request));
    }),
    http.post('/groups', async ({ request, response }) => {
      const { name, description = null, memberIds = [] } = await request.json();
      const id = newId();
      school.groups.push({ id, name, description, createdAt: fromNow(), archivedAt: null });
      return response(201).json(setMembers(id, memberIds));
    }),
    http.get('/groups/similar', ({ response }) => response(200).json({ items: [] })),
    http.get('/groups/{id}', ({ params, response }) =>
      response(200).json(groupView(school, byId(school.groups, params.id))),
    ),
    http.patch('/groups/{id}', async ({ params, request, response }) => {
      const { memberIds, ...changes } = await request.json();
      Object.assign(byId(school.groups, params.id), changes);
      return response(200).json(memberIds ? setMembers(params.id, memberIds) : params);
    }),
    http.delete('/groups/{id}', ({ params, response }) => {
      school.groups = school.groups.filter(({ id }) => id !== params.id);
      return response(200).json(setMembers(params.id, []));
    }),
    http.get('/groups/{id}/members', ({ params, request, query, response }) => {
      const members = school.people
        .filter(
          ({ groupIds, fullName, email }) =>
            groupIds.includes(params.id) && contains(query.get('search'), fullName, email),
        )
        .map(({ id, fullName, email, joinedDate }) => ({
          personId: id,
          fullName,
          email,
          joinedAt: joinedDate,
        }));
      return response(200).json(pageOf(members, request));
    }),
    http.post('/groups/{id}/members', async ({ params, request, response }) =>
      response(201).json(setMember(params.id, (await request.json()).personId, true)),
    ),
    http.delete('/groups/{id}/members/{personId}', ({ params, response }) =>
      response(200).json(setMember(params.id, params.personId, false)),
    ),
    http.post('/people/regroup', async ({ request, response }) => {
      for (const { groupId, join = [], leave = [] } of (await request.json()).changes ?? []) {
        for (const personId of join) setMember(groupId, personId, true);
        for (const personId of leave) setMember(groupId, personId, false);
      }
      return response(200).json({ id: school.teacher.id });
    }),
    http.post('/groups/{id}/move', async ({ params, request, response }) => {
      const { personIds, toGroupId } = await request.json();
      for (const personId of personIds) {
        setMember(params.id, personId, false);
        setMember(toGroupId, personId, true);
      }
      return response(200).json(params);
    }),
  ];
}
