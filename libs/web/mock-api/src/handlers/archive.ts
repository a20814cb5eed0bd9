import type { HttpHandler } from 'msw';
import { http, problem } from '../http';
import { byId, type School, type Student } from '../school/school';
import { fromNow } from '../school/times';

/** Archiving and the new year. Homework is left as it is. */
export function archiveHandlers(school: School): HttpHandler[] {
  const formerGroupIds = new Map<string, string[]>();
  const archivedWith = new Map<string, string[]>();
  const membersOf = (id: string) => school.people.filter(({ groupIds }) => groupIds.includes(id));
  const isCurrent = (id: string) => school.groups.some((group) => group.id === id && !group.archivedAt);
  const unplaced = (people: Student[]) => people.filter(({ groupIds }) => !groupIds.some(isCurrent));

  function archivePerson(id: string) {
    const person = byId(school.people, id);
    formerGroupIds.set(id, person.groupIds.filter(isCurrent));
    Object.assign(person, {
      archivedAt: fromNow(),
      groupIds: person.groupIds.filter((id) => !isCurrent(id)),
    });
    return { id };
  }

  function restorePerson(id: string) {
    const person = byId(school.people, id);
    const groupIds = [...new Set([...person.groupIds, ...(formerGroupIds.get(id) ?? [])])];
    Object.assign(person, { archivedAt: null, groupIds });
    return { id };
  }

  function archiveGroup(id: string, withPeople = false) {
    byId(school.groups, id).archivedAt = fromNow();
    const personIds = withPeople ? unplaced(membersOf(id)).map((person) => person.id) : [];
    personIds.forEach(archivePerson);
    archivedWith.set(id, personIds);
    return { id };
  }

  function restoreGroup(id: string) {
    byId(school.groups, id).archivedAt = null;
    archivedWith.get(id)?.forEach(restorePerson);
    return { id };
  }

  /** The version is a checksum, so that it follows whatever a test does to the school. */
  function currentClasses() {
    const classes = school.groups
      .filter(({ archivedAt }) => !archivedAt)
      .map(({ id, name }) => ({ groupId: id, name, memberCount: membersOf(id).length }))
      .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
    const roster = Array.from(JSON.stringify([school.people, school.groups]));
    return { version: roster.reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 1e9, 0), classes };
  }

  const all = { id: school.teacher.id };
  return [
    http.post('/people/{id}/archive', ({ params, response }) => response(200).json(archivePerson(params.id))),
    http.post('/people/{id}/restore', ({ params, response }) => response(200).json(restorePerson(params.id))),
    http.post('/people/archive', async ({ request, response }) => {
      (await request.json()).personIds.forEach(archivePerson);
      return response(200).json(all);
    }),
    http.post('/people/restore', async ({ request, response }) => {
      (await request.json()).personIds.forEach(restorePerson);
      return response(200).json(all);
    }),
    http.post('/groups/{id}/archive', async ({ params, request, response }) => {
      const options = request.body ? await request.json() : undefined;
      return response(200).json(archiveGroup(params.id, options?.archivePeople));
    }),
    http.post('/groups/{id}/restore', ({ params, response }) => response(200).json(restoreGroup(params.id))),
    http.post('/groups/archive', async ({ request, response }) => {
      const { groupIds, archivePeople } = await request.json();
      for (const id of groupIds) archiveGroup(id, archivePeople);
      return response(200).json(all);
    }),
    http.post('/groups/restore', async ({ request, response }) => {
      (await request.json()).groupIds.forEach(restoreGroup);
      return response(200).json(all);
    }),
    http.get('/new-year', ({ response }) => response(200).json(currentClasses())),
    http.post('/new-year', async ({ request, response }) => {
      const { version, classes = [] } = await request.json();
      if (version !== currentClasses().version)
        return response.untyped(
          problem(409, 'Your people or groups have changed', { code: 'roster-changed' }),
        );

      const changes = classes.map((change) => ({ ...change, members: membersOf(change.groupId) }));
      for (const { groupId, name, archive, moveToGroupId, archivePeople, members } of changes) {
        if (name) byId(school.groups, groupId).name = name;
        if (archive) archiveGroup(groupId);
        else if (moveToGroupId ?? archivePeople)
          for (const person of members) person.groupIds = person.groupIds.filter((id) => id !== groupId);
      }
      for (const { moveToGroupId, members } of changes)
        if (moveToGroupId)
          for (const person of members) person.groupIds = [...new Set([...person.groupIds, moveToGroupId])];
      for (const { archivePeople, members } of changes)
        if (archivePeople) for (const { id } of unplaced(members)) archivePerson(id);
      return response(200).json(all);
    }),
  ];
}
