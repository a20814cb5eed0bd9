import { DAY, toIso } from '@chalkpost/rules';
import type { School } from '../rig/school-years';

/** The first page of each list, filter and sort. Half of the homework is called "Fractions", and everyone "Student". */
export const findingQueries = [
  '/sent',
  ...['current', 'open', 'coming', 'past', 'canceled'].map((state) => `/sent?state=${state}`),
  '/sent?groupId={group}',
  '/sent?personId={person}',
  '/sent?from={monthAgo}&to={today}',
  '/sent?search=fractions',
  '/sent?search=photosynthesis',
  '/sent/days?from={today}&to={weekAhead}&perDay=10',
  '/sent/days?from={monthAgo}&to={weekAhead}',

  '/search?q=fractions',
  '/search?q=student 12',
  '/search?q=photosynthesis',
  '/search?q=s',

  '/assignments',
  '/assignments?sort=title',
  '/assignments?sort=lastSent',
  '/assignments?search=fractions',
  '/assignments?search=photosynthesis',
  '/assignments?tag=Revision',
  '/assignments/tags',

  '/people',
  ...['email', 'owed', 'overdue', 'lastHandIn'].map((sort) => `/people?sort=${sort}&direction=desc`),
  '/people?groupId={group}',
  '/people?ungrouped=true',
  '/people?owing=owed',
  '/people?owing=overdue',
  '/people?search=student 12',
  '/people?archived=true',

  '/groups',
  ...['name', 'members', 'open', 'owed', 'overdue', 'toReview'].map(
    (sort) => `/groups?sort=${sort}&direction=desc`,
  ),
  '/groups?owing=owed',
  '/groups?owing=overdue',
  '/groups?archived=true',
];

/** Also tags the newest assignment, so that a filter by tag has a rare match. */
export async function placeholdersIn({ teacher }: School): Promise<Record<string, string>> {
  const firstId = async (path: string): Promise<string> =>
    ((await teacher.list(path))[0] as { id: string }).id;
  const day = (ahead: number): string => toIso(Date.now() + ahead * DAY).slice(0, 10);
  await teacher.ok('PATCH', `/assignments/${await firstId('/assignments')}`, { tags: ['Revision'] });
  return {
    person: await firstId('/people'),
    group: await firstId('/groups'),
    today: day(0),
    weekAhead: day(6),
    monthAgo: day(-35),
  };
}
