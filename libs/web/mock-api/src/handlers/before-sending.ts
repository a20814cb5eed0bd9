import type { RecipientPreview } from '@chalkpost/api-client';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { audienceOf } from '../school/changes';
import type { School } from '../school/school';

export function beforeSendingHandlers(school: School): HttpHandler[] {
  return [
    http.get('/usual-choices', ({ response }) => {
      const people = school.people.flatMap(({ id, fullName }) => {
        const last = school.instances.find(({ personId }) => personId === id);
        return last ? { id, fullName, lastInstanceId: last.id, lastTitle: last.title } : [];
      });
      return response(200).json({
        daysToDo: 7,
        dueTime: '23:59',
        reminderDays: 3,
        keep: true,
        groups: [],
        people,
      });
    }),
    http.post('/recipients/preview', async ({ request, response }) => {
      const { groupIds = [], personIds = [] } = await request.json();
      return response(200).json(preview(school, groupIds, personIds));
    }),
  ];
}

function preview(school: School, groupIds: string[], personIds: string[]): RecipientPreview {
  const everyone = audienceOf(school, { personId: null, personIds, groupIds }).map((person) => ({
    ...person,
    groupIds: person.groupIds.filter((id) => groupIds.includes(id)),
  }));
  return {
    count: everyone.length,
    groups: school.groups
      .filter(({ id }) => groupIds.includes(id))
      .map(({ id, name }) => ({
        id,
        name,
        memberCount: everyone.filter((one) => one.groupIds.includes(id)).length,
      })),
    people: everyone
      .filter(({ id }) => personIds.includes(id))
      .map(({ id, fullName, groupIds }) => ({ id, fullName, groupId: groupIds[0] ?? null })),
    overlaps: everyone
      .filter(({ groupIds }) => groupIds.length > 1)
      .map(({ fullName, groupIds }) => ({ groupIds, count: 1, names: [fullName] })),
  };
}
