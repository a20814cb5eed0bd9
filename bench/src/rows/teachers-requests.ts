import { uniqueAddress } from '@chalkpost/testing';

/** What stands for each `{name}` in a path. */
export type Ids = Record<string, string>;

export interface Request {
  method: string;
  path: string;
  body?: (ids: Ids) => object;
  /** The name under which later requests know the id in the answer. */
  gives?: string;
}

/** The first page of what the screens ask for. */
export const screensQueries = [
  '/dashboard',
  '/status',
  '/billing',
  '/activity',
  '/activity?personId={person}',
  '/activity?groupId={group}',
  '/people',
  '/people?search=student 1',
  '/people/{person}',
  '/people/{person}/homework',
  '/groups',
  '/groups/{group}',
  '/groups/{group}/members',
  '/assignments',
  '/assignments/{assignment}',
  '/instances?active=true',
  '/instances?active=true&sort=status',
  '/instances?needs=late',
  '/instances?groupId={group}',
  '/instances/{instance}',
  '/instances/{instance}/recipients',
  '/submissions',
  '/submissions?status=submitted',
  '/submissions?personId={person}',
  '/submissions/pending',
  '/mails?instanceId={instance}',
  '/plans',
  '/runs',
  '/insights',
  '/insights/groups',
  '/insights/people',
  '/insights/slipping',
  '/gradebook?groupId={group}',
  '/history',
  '/history?personId={person}',
  '/history?groupId={group}',
  '/history/overview',
  '/history/state?limit=10',
];

const recipient = '/instances/{sent}/recipients/{new}';

/** A round leaves the roster as it found it. */
export const commandsInTurn: Request[] = [
  {
    method: 'POST',
    path: '/people',
    body: () => ({ fullName: 'Mia', email: uniqueAddress('mia') }),
    gives: 'new',
  },
  { method: 'PATCH', path: '/people/{person}', body: (ids) => ({ notes: ids.new }) },
  { method: 'POST', path: '/groups', body: (ids) => ({ name: `Set ${ids.new}` }), gives: 'set' },
  { method: 'PATCH', path: '/groups/{group}', body: (ids) => ({ description: ids.new }) },
  { method: 'POST', path: '/groups/{group}/members', body: (ids) => ({ personId: ids.new }) },
  { method: 'DELETE', path: '/groups/{group}/members/{new}' },
  {
    method: 'POST',
    path: '/assignments',
    body: () => ({ title: 'Ratios', instructions: 'Do page 3.' }),
    gives: 'text',
  },
  { method: 'PATCH', path: '/assignments/{text}', body: () => ({ instructions: 'Do page 4.' }) },
  {
    method: 'POST',
    path: '/instances',
    body: (ids) => ({ assignmentId: ids.text, personId: ids.new, dueDate: '2099-01-01' }),
    gives: 'sent',
  },
  { method: 'POST', path: '/instances/{sent}/remind' },
  { method: 'POST', path: '/instances/{sent}/extend', body: () => ({ days: 2 }) },
  { method: 'POST', path: `${recipient}/mark-done` },
  { method: 'POST', path: `${recipient}/reopen` },
  { method: 'POST', path: '/instances/{sent}/cancel' },
  { method: 'DELETE', path: '/assignments/{text}' },
  { method: 'DELETE', path: '/groups/{set}' },
  { method: 'DELETE', path: '/people/{new}' },
];
