import { handIn } from '@chalkpost/testing';
import fc from 'fast-check';
import { markingActions } from './random-marking';
import { unsubscribeLink } from './students-side';

const HOUR = 3_600_000;

/** Each action picks its subjects by two random numbers. Many are refused by a rule, as in life. */
function actionsOf(chalkpost, teacher, onMerge) {
  const made = { people: [], groups: [], assignments: [], instances: [] };
  const pick = (kind, n) => made[kind][n % made[kind].length];
  const inHours = (hours) => new Date(chalkpost.clock.now() + hours * HOUR).toISOString();
  let count = 0;

  async function call(method, path, body) {
    const answer = await teacher.call(method, path, body);
    if (answer.status >= 500) throw new Error(`${method} ${path} answered ${answer.status}`);
    return answer.body?.id;
  }
  async function make(kind, body) {
    const id = await call('POST', `/${kind}`, body);
    if (id) made[kind].push(id);
  }
  async function recipient(a, b) {
    const instanceId = pick('instances', a);
    const all = instanceId ? await teacher.list(`/instances/${instanceId}/recipients`) : [];
    return all[b % all.length];
  }
  const toRecipient = (action, body) => async (a, b) => {
    const { instanceId, personId } = (await recipient(a, b)) ?? {};
    await call('POST', `/instances/${instanceId}/recipients/${personId}/${action}`, body(b));
  };
  const mailOf = async (a, b) => {
    const mails = chalkpost.mail.to((await recipient(a, b))?.email ?? 'nobody');
    return mails[a % mails.length];
  };
  /** One of the group's members, or else anybody. */
  async function member(a, b) {
    const groupId = pick('groups', a);
    const { items = [] } = (await teacher.call('GET', `/groups/${groupId}/members`)).body;
    return { groupId, personId: items[b % items.length]?.personId ?? pick('people', b) };
  }
  const address = (n) => `${n % 7 === 6 ? 'unknown' : 'known'}-${++count}.${teacher.email}`;
  const send = (a, b, terms) =>
    make('instances', {
      ...(a % 4 === 3
        ? { quick: { title: `Quick ${++count}`, instructions: 'Now.' } }
        : { assignmentId: pick('assignments', a) }),
      ...(b % 4 === 3
        ? { personId: pick('people', b) }
        : { groupIds: [pick('groups', a), pick('groups', b)] }),
      dueDate: inHours(30 + (b % 200)),
      ...terms,
    });

  return {
    addPerson: (a) =>
      make('people', { fullName: `Person ${++count}`, email: address(a), groupIds: [pick('groups', a)] }),
    rename: (a) => call('PATCH', `/people/${pick('people', a)}`, { fullName: `Renamed ${++count}` }),
    readdress: (a, b) => call('PATCH', `/people/${pick('people', a)}`, { email: address(b) }),
    deletePerson: (a) => call('DELETE', `/people/${pick('people', a)}`),
    erasePerson: (a) => call('POST', `/people/${pick('people', a)}/erase`),
    addGroup: () => make('groups', { name: `Group ${++count}` }),
    renameGroup: (a) => call('PATCH', `/groups/${pick('groups', a)}`, { name: `Renamed ${++count}` }),
    deleteGroup: (a) => call('DELETE', `/groups/${pick('groups', a)}`),
    join: (a, b) =>
      call('POST', `/groups/${pick('groups', a)}/members`, {
        personId: pick('people', b),
        sendOpenHomework: a % 3 > 0,
      }),
    leave: async (a, b) => {
      const { groupId, personId } = await member(a, b);
      await call('DELETE', `/groups/${groupId}/members/${personId}`);
    },
    move: async (a, b) => {
      const { groupId, personId } = await member(a, b);
      await call('POST', `/groups/${groupId}/move`, {
        personIds: [personId],
        toGroupId: pick('groups', a + 1),
      });
    },
    merge: async (a, b) => {
      const [personId, intoPersonId] = [pick('people', a), pick('people', b)];
      if (await call('POST', `/people/${personId}/merge`, { intoPersonId }))
        onMerge?.({ personId, intoPersonId });
    },
    write: (a) =>
      make('assignments', {
        title: `Title ${++count}`,
        instructions: 'Do it.',
        type: a % 4 === 3 ? 'none' : 'text',
      }),
    edit: (a) => call('PATCH', `/assignments/${pick('assignments', a)}`, { title: `Edited ${++count}` }),
    deleteAssignment: (a) => call('DELETE', `/assignments/${pick('assignments', a)}`),
    send,
    schedule: (a, b) => send(a, b, { scheduledSendDate: inHours(1 + (a % 28)) }),
    cancel: (a) => call('POST', `/instances/${pick('instances', a)}/cancel`, {}),
    extendAll: (a) => call('POST', `/instances/${pick('instances', a)}/extend`, { days: 2 }),
    correct: (a, b) =>
      call('POST', `/instances/${pick('instances', a)}/correct`, {
        title: `Corrected ${++count}`,
        dueDate: inHours(2 + (b % 100)),
        notify: b % 2 === 1,
      }),
    cancelOne: toRecipient('cancel', () => ({})),
    resend: toRecipient('resend', () => undefined),
    markDone: toRecipient('mark-done', () => undefined),
    extend: toRecipient('extend', (b) => ({ days: 1 + (b % 5) })),
    review: toRecipient('review', (b) => ({ feedback: 'Seen', score: b % 11, redo: b % 2 === 1 })),
    reopen: toRecipient('reopen', () => undefined),
    handIn: async (a, b) => {
      const link = (await mailOf(a, b))?.link;
      if (link) await handIn(link, 'Done');
    },
    addToWork: async (a) => {
      const all = await teacher.list('/submissions?status=submitted');
      const { instanceId, personId } = all[a % all.length] ?? {};
      const links = instanceId ? await teacher.list(`/instances/${instanceId}/links`) : [];
      const link = links.find((one) => one.personId === personId);
      if (link) await handIn(link.url, `And more ${++count}`);
    },
    unsubscribe: async (a, b) => {
      const mail = await mailOf(a, b);
      if (mail) await fetch(unsubscribeLink(mail), { method: 'POST', body: new URLSearchParams() });
    },
    ...markingActions({ teacher, call, send }),
    wait: (a) => chalkpost.travelTo(chalkpost.clock.now() + [5, 20, 60, 400][a % 4] * HOUR),
  };
}

const isMarking = (action) => action in markingActions({});

/** Histories that all begin with `opening`, and go on with actions in these proportions. */
function historiesOf(opening, weights, others = (action) => (isMarking(action) ? 0 : 1)) {
  const name = fc.oneof(
    ...Object.keys(actionsOf())
      .map((action) => ({
        arbitrary: fc.constant(action),
        weight: weights[action] ?? others(action),
      }))
      .filter(({ weight }) => weight > 0),
  );
  return fc
    .array(fc.tuple(name, fc.nat(999), fc.nat(999)), { minLength: 25, maxLength: 40 })
    .map((steps) => [...opening, ...steps]);
}

const times = (count, action) => Array.from({ length: count }, (_, n) => [action, n, n]);
const school = [...times(2, 'addGroup'), ...times(4, 'addPerson'), ...times(2, 'write')];

export const histories = historiesOf([...school, ['send', 0, 0]], {
  addPerson: 2,
  send: 4,
  schedule: 2,
  handIn: 6,
  review: 3,
  wait: 3,
  join: 2,
  erasePerson: 2,
});

/**
 * Two classes share two instances. Of the first, some work is on time, some late and some added to. Then people come
 * and go, and mistakes are put right.
 */
export const sharedHistories = historiesOf(
  [
    ...school,
    ...[
      ['send', 0, 1],
      ['handIn', 0, 0],
      ['handIn', 0, 1],
      ['wait', 2, 0],
      ['handIn', 0, 2],
      ['addToWork', 1, 0],
      ['send', 1, 1],
    ],
  ],
  {
    send: 4,
    handIn: 7,
    addToWork: 4,
    review: 5,
    wait: 6,
    join: 2,
    leave: 2,
    move: 4,
    merge: 2,
    correct: 3,
    deleteGroup: 2,
  },
);

/** Everybody answers a worksheet, whose marks are then given, changed, held and returned while people come and go. */
export const worksheetHistories = historiesOf(
  [...school, ['sendWorksheet', 0, 1], ...times(4, 'answer'), ['markGroup', 0, 0], ['markGroup', 1, 1]],
  {
    ...{
      sendWorksheet: 1,
      answer: 7,
      markGroup: 7,
      markOwn: 4,
      changeKey: 4,
      changeRubric: 2,
      addQuestion: 1,
    },
    ...{ hold: 2, release: 3, returnWork: 5, review: 2, reopen: 2, handIn: 1, markDone: 1, cancelOne: 1 },
    ...{ addPerson: 1, join: 1, leave: 1, merge: 1, erasePerson: 1, wait: 1 },
  },
  () => 0,
);

/** Lives through a history, and stops after each step when nothing more would happen by itself. */
export async function* live(chalkpost, teacher, history, onMerge?) {
  const actions = actionsOf(chalkpost, teacher, onMerge);
  for (const [action, a, b] of history) {
    await actions[action](a, b);
    await chalkpost.settle();
    yield action;
  }
}
