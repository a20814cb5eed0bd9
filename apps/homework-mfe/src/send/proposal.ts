import type { UsualChoices } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { repeatProblems } from '../assign/repeat';
import { defaultStart, startProblem } from '../assign/run-start';
import {
  dateProblems,
  reminderRequest,
  scheduleProblems,
  scheduleRequest,
  sendTime,
  type Schedule,
} from '../assign/schedule';
import { repeatTerms } from '../assign/send-request';
import type { Choices } from './choices';
import { dueDateOf, leavesAt, scheduleOf } from './due-dates';
import type { Recipients } from './requests';
import { nameSome, peopleInNoGroup, sendingsAsRuns, sendingsByDueDate, type Sending } from './sendings';

/** What pressing the button would do. */
export interface Proposal {
  kind: 'once' | 'weekly' | 'plan';
  schedule: Schedule;
  planStart: WallTime;
  /** Without a group, the due date of the chosen people. */
  dueDateOf: (groupId?: string) => string;
  /** What is wrong with the dates that all sendings share. */
  timingProblem?: string;
  /** The first thing that keeps it from being sent, apart from the homework itself. */
  problem?: string;
  /** Says who would get it twice. */
  overlap?: string;
  sendings: Sending[];
}

const MOST_RUNS = 50;

export function propose(
  choices: Choices,
  recipients: Recipients,
  usual: UsualChoices,
  now: WallTime,
): Proposal {
  const schedule = scheduleOf(choices.schedule, usual, now);
  const planStart = choices.planStart ?? defaultStart(now);
  const kind = choices.picked?.kind === 'plan' ? 'plan' : schedule.timing === 'weekly' ? 'weekly' : 'once';
  const dates = {
    kind,
    schedule,
    planStart,
    dueDateOf: (id?: string) =>
      id
        ? dueDateOf(choices.groups.find((group) => group.id === id) ?? { id }, schedule, usual, now)
        : schedule.due.date,
  } as const;
  const timingProblem = timingProblemOf(dates, now);
  return {
    ...dates,
    timingProblem,
    problem: timingProblem ?? recipientProblem(dates, recipients, now),
    overlap: kind === 'once' ? describeOverlap(recipients, dates.dueDateOf) : undefined,
    sendings: timingProblem ? [] : sendingsOf(dates, recipients),
  };
}

type Dates = Pick<Proposal, 'kind' | 'schedule' | 'planStart' | 'dueDateOf'>;

function timingProblemOf({ kind, schedule, planStart }: Dates, now: WallTime) {
  if (kind === 'plan') return startProblem(planStart, now)?.message;
  if (kind === 'weekly') return Object.values(repeatProblems(schedule.repeat, now))[0]?.message;
  const { sendDate, dueDate } = scheduleProblems(schedule, now);
  return (sendDate ?? dueDate)?.message;
}

export function groupDateProblem(
  { schedule, dueDateOf }: Dates,
  groupId: string,
  now: WallTime,
): { message: string } | undefined {
  return dateProblems(leavesAt(schedule, now), { ...schedule.due, date: dueDateOf(groupId) }, now).dueDate;
}

function recipientProblem(dates: Dates, recipients: Recipients, now: WallTime) {
  for (const { id, name, memberCount } of recipients.groups) {
    if (memberCount === 0) return `The group “${name}” has no members. Add some, or untick it.`;
    const problem = dates.kind === 'once' && groupDateProblem(dates, id, now);
    if (problem) return `${name}: ${problem.message}`;
  }
  if (recipients.count === 0) return 'Choose who gets it.';
  if (dates.kind !== 'once' && peopleInNoGroup(recipients).length > MOST_RUNS)
    return `A plan or a repeat can start for at most ${MOST_RUNS} chosen people at once. Put them in a group instead.`;
  return undefined;
}

function describeOverlap({ overlaps }: Recipients, dueDateOf: Dates['dueDateOf']) {
  const split = overlaps.filter(({ groupIds }) => new Set(groupIds.map(dueDateOf)).size > 1);
  const count = split.reduce((sum, overlap) => sum + overlap.count, 0);
  if (count === 0) return undefined;
  const who = nameSome(split.flatMap(({ names }) => names).slice(0, 3), count);
  return `${who} ${count === 1 ? 'is' : 'are'} in groups with different due days, and would get it once for each day.`;
}

function sendingsOf({ kind, schedule, planStart, dueDateOf }: Dates, recipients: Recipients) {
  if (kind === 'weekly') return sendingsAsRuns(recipients, repeatTerms(schedule));
  if (kind === 'plan') {
    const start = { startDate: planStart.date, sendTime: planStart.time };
    return sendingsAsRuns(recipients, { ...start, ...reminderRequest(schedule.reminderDays) });
  }
  return sendingsByDueDate(recipients, dueDateOf, (date) =>
    scheduleRequest({ ...schedule, due: { ...schedule.due, date } }),
  );
}

/** The words on the button. */
export function describeAction({ kind, schedule }: Proposal, { count, groups, people }: Recipients): string {
  const [verb, link] =
    kind === 'plan'
      ? ['Start plan', 'for']
      : kind === 'weekly' || sendTime(schedule)
        ? ['Schedule', 'for']
        : ['Send', 'to'];
  if (count === 0) return verb;
  const onlyPerson = groups.length === 0 && count === 1 ? people[0]?.fullName : undefined;
  return `${verb} ${link} ${onlyPerson ?? counted(count, 'student')}`;
}
