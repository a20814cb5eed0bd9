import type { Sending, SentDay } from '@chalkpost/api-client';
import { addDays, daysFrom, isActive, isToCome, SOON_DAYS, wallTime } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import type { School } from '../school/school';
import { fromNow } from '../school/times';
import { instanceView } from '../school/views';
import { contains, pageOf } from './listing';

const noneDone = { assignedCount: 0, submittedCount: 0, toReviewCount: 0 };
const noCounts = { ...noneDone, lateCount: 0, overdueCount: 0, canceledCount: 0, undeliveredCount: 0 };
const passedOn = ['send-now', 'reschedule', 'remind', 'extend', 'cancel'] as const;

export function sentHandlers(school: School): HttpHandler[] {
  const dayOf = (time: string | null) =>
    time ? wallTime(Date.parse(time), school.teacher.timeZone).date : '9999';

  function matching({ url }: Request) {
    const { groupId, personId, state, search } = Object.fromEntries(new URL(url).searchParams);
    const isCurrent = (one: Sending) => one.state === 'open' || (one.sendAt ?? '9999') <= fromNow(SOON_DAYS);
    const isTheirs = (one: Sending) =>
      school.work.some((work) => work.instanceId === one.id && work.personId === personId);
    return [...sentInstances(school), ...comingSteps(school)]
      .filter((one) => !state || (state === 'current' ? isCurrent(one) : one.state === state))
      .filter((one) => !groupId || one.groups.some(({ id }) => id === groupId))
      .filter((one) => (!personId || isTheirs(one)) && contains(search, one.title))
      .sort((one, other) => (one.dueDate ?? '9999').localeCompare(other.dueDate ?? '9999'));
  }

  return [
    http.get('/sent', ({ request, query, response }) => {
      const isInRange = (day: string) =>
        day >= (query.get('from') ?? '') && day <= (query.get('to') ?? '9999');
      const listed = matching(request).filter(
        ({ dueDate, sendAt }) => isInRange(dayOf(dueDate)) || (sendAt && isInRange(dayOf(sendAt))),
      );
      return response(200).json(
        pageOf(query.get('direction') === 'asc' ? listed : listed.reverse(), request),
      );
    }),
    http.get('/sent/days', ({ request, query, response }) => {
      const from = query.get('from') ?? '';
      const sendings = matching(request);
      const items = Array.from({ length: daysFrom(from, query.get('to') ?? '') + 1 }, (_, index) => {
        const date = addDays(from, index);
        const entries = sendings.flatMap((sending): SentDay['entries'] => {
          if (dayOf(sending.dueDate) === date) return [{ kind: 'due', sending }];
          return dayOf(sending.sendAt) === date ? [{ kind: 'leaves', sending }] : [];
        });
        return { date, count: entries.length, entries: entries.slice(0, Number(query.get('perDay'))) };
      });
      return response(200).json({ items });
    }),
  ];
}

/** Every group's part is counted as the whole. */
function sentInstances(school: School): Sending[] {
  return school.instances.map((stored) => {
    const instance = instanceView(school, stored);
    const { status, sentAt, assignedCount, submittedCount, toReviewCount } = instance;
    const active = sentAt ? 'open' : 'coming';
    const state = status === 'canceled' ? status : isActive(instance) ? active : 'past';
    return {
      ...instance,
      step: null,
      state,
      held: instance.heldCount > 0,
      paused: false,
      sendAt: state === 'coming' ? instance.scheduledSendDate : null,
      groups: instance.groups.map((group) => ({ ...group, assignedCount, submittedCount, toReviewCount })),
      groupCount: instance.groups.length,
      allowedActions: [
        'send-again' as const,
        ...(instance.isReusable ? [] : ['keep' as const]),
        ...passedOn.filter((action) => instance.allowedActions.includes(action)),
      ],
    };
  });
}

function comingSteps({ runs }: School): Sending[] {
  return runs
    .filter(({ status }) => status !== 'canceled')
    .flatMap(({ id: runId, status, personId, personName, groups, steps }) =>
      steps.filter(isToCome).map(({ step, assignmentId, title, sendAt, dueDate, held }) => ({
        ...{ id: `${runId}-${step}`, runId, step, assignmentId, title, sendAt, dueDate, held, ...noCounts },
        type: 'text' as const,
        state: 'coming' as const,
        status: 'pending' as const,
        paused: status === 'paused',
        person: personId && personName ? { id: personId, fullName: personName } : null,
        people: null,
        groups: groups.map((group) => ({ ...group, ...noneDone })),
        groupCount: groups.length,
        sentAt: null,
        allowedActions: [],
      })),
    );
}
