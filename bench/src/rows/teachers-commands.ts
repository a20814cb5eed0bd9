import { DAY, toIso } from '@chalkpost/rules';
import { uniqueAddress } from '@chalkpost/testing';

/** What stands for each `{name}` in a path. */
export type Ids = Record<string, string>;

export interface Request {
  /** A method and a path, or `HAND_IN`. */
  line: string;
  /** Text is sent as a file. */
  body?: (ids: Ids) => object | string;
  /** The name under which later requests refer to the id in the response. */
  gives?: string;
}

/** The form on the page of the newest homework that went to `{address}`. */
export const HAND_IN = 'POST /s/{token}';

const recipient = '/instances/{sent}/recipients/{new}';
const inDays = (days: number): string => toIso(Date.now() + days * DAY).slice(0, 10);
const homework = (ids: Ids): object => ({ assignmentId: ids.text, personId: ids.new, dueDate: '2099-01-01' });
const fields = (body: object) => (): object => body;

function request(line: string, body?: Request['body'], gives?: string): Request {
  return { line, body, gives };
}

const addPerson = request(
  'POST /people',
  (ids) => ({ fullName: 'Mia', email: (ids.address = uniqueAddress('mia')) }),
  'new',
);

const roster = [
  addPerson,
  request('PATCH /people/{person}', (ids) => ({ notes: ids.new })),
  request('POST /people/{new}/replace-links'),
  request('POST /people/import', (ids) => `Name,Email,Notes\nMia,${ids.address},Imported`),
  request('POST /groups', (ids) => ({ name: `Set ${ids.new}` }), 'set'),
  request('PATCH /groups/{group}', (ids) => ({ description: ids.new })),
  request('POST /groups/{group}/members', (ids) => ({ personId: ids.new })),
  request('DELETE /groups/{group}/members/{new}'),
];

const instances = [
  request('POST /files?name=notes.txt', () => 'Page 3'),
  request('POST /assignments', fields({ title: 'Ratios', instructions: 'Do page 3.' }), 'text'),
  request('PATCH /assignments/{text}', fields({ instructions: 'Do page 4.' })),
  request('POST /instructions/preview', fields({ instructions: 'Do page **4**.' })),
  request('POST /questions/preview', fields({ questions: [{ prompt: 'What is $x^2$?' }] })),
  request('POST /mails/preview', homework),
  request('POST /instances', homework, 'sent'),
  request(HAND_IN),
  request(`POST ${recipient}/review`, fields({ feedback: 'Once more, please.', redo: true, days: 3 })),
  request(`POST ${recipient}/remind`),
  request(`POST ${recipient}/resend`),
  request(`POST ${recipient}/extend`, fields({ days: 2 })),
  request('POST /instances/{sent}/remind'),
  request('POST /instances/{sent}/resend'),
  request('POST /instances/{sent}/extend', fields({ days: 2 })),
  request(`POST ${recipient}/mark-done`),
  request(`POST ${recipient}/reopen`),
  request('POST /instances/{sent}/mark-done'),
  request('POST /instances', homework, 'sent'),
  request(`POST ${recipient}/cancel`),
  request('POST /instances', (ids) => ({ ...homework(ids), scheduledSendDate: inDays(9) }), 'sent'),
  request('PATCH /instances/{sent}', () => ({ scheduledSendDate: inDays(10) })),
  request('POST /instances/{sent}/cancel'),
];

const weekly = { startDate: inDays(7), endDate: inDays(60), weekdays: [1] };

const plans = [
  request(
    'POST /plans',
    (ids) => ({ name: 'Term', steps: [{ assignmentId: ids.text, daysAfterStart: 0 }] }),
    'plan',
  ),
  request('PATCH /plans/{plan}', fields({ description: 'Ratios, step by step' })),
  request('POST /plans/{plan}/assign', (ids) => ({ personId: ids.new, startDate: inDays(7) }), 'run'),
  request('POST /runs/{run}/pause'),
  request('POST /runs/{run}/resume'),
  request('POST /runs/{run}/shift', fields({ days: 7 })),
  request('POST /runs/{run}/cancel'),
  request('POST /repeats', (ids) => ({ assignmentId: ids.text, personId: ids.new, ...weekly }), 'run'),
  request('POST /runs/{run}/skip-week', fields({ week: inDays(21) })),
  request('POST /runs/{run}/cancel'),
];

const account = [
  request('PATCH /profile', (ids) => ({ displayName: ids.new })),
  request('PATCH /preferences', fields({ betaFeatures: true })),
  request('PATCH /preferences', fields({ betaFeatures: false })),
  request('PATCH /templates', (ids) => ({ homework: { signOff: ids.new } })),
  request('POST /templates/preview', fields({ kind: 'homework' })),
  request('PATCH /branding', (ids) => ({ color: `#${ids.new?.slice(0, 6)}` })),
  request('POST /saved-comments', (ids) => ({ text: ids.new }), 'comment'),
  request('DELETE /saved-comments/{comment}'),
  request('POST /rubrics', (ids) => ({ name: ids.new, items: [{ text: 'Clear', points: 1 }] }), 'rubric'),
  request('DELETE /rubrics/{rubric}'),
  request('POST /auditor-links', fields({ name: 'Inspector' }), 'link'),
  request('DELETE /auditor-links/{link}'),
  request('POST /calendar-feed'),
  request('POST /calendar-feed/replace'),
  request('DELETE /calendar-feed'),
];

const deletions = ['/plans/{plan}', '/assignments/{text}', '/groups/{set}', '/people/{new}'].map((path) =>
  request(`DELETE ${path}`),
);

/**
 * Every command of the API that needs no Stripe, inbox or push service. Each list leaves the roster as it found it.
 * An erasure empties every cache, so it has rounds of its own.
 */
export const rounds: Request[][] = [
  [...roster, ...instances, ...plans, ...account, ...deletions],
  [addPerson, request('POST /people/{new}/erase')],
];
