// Roughly what the server allows, so that pages offer believable commands.
import type { Instance, Recipient, Run } from '@chalkpost/api-client';
import { isActive, isUndelivered } from '@chalkpost/contract';
import type { StoredInstance, Work } from './school';
import { isGoing } from './standing';

export function allowedForWork(work: Work): Recipient['allowedActions'] {
  if (work.status === 'canceled') return [];
  const isDone = work.status === 'done';
  return allowed({
    remind: isActive(work) && work.delivery === 'sent',
    extend: !isDone,
    'mark-done': !isDone,
    review: true,
    reopen: isDone,
    resend: work.delivery !== 'unsubscribed' && !work.held,
    cancel: isActive(work),
  });
}

export function allowedForInstance(
  instance: Pick<StoredInstance, 'status' | 'sentAt'>,
  work: Work[],
): Instance['allowedActions'] {
  if (instance.status === 'canceled') return [];
  const [waits, held] = [instance.sentAt === null, work.some((one) => one.held)];
  const owing = work.filter(isActive).flatMap(allowedForWork);
  return allowed({
    'send-now': waits,
    reschedule: waits,
    'send-held': held,
    'cancel-held': held,
    correct: true,
    remind: owing.includes('remind'),
    extend: true,
    'mark-done': owing.includes('mark-done'),
    resend: owing.includes('resend'),
    'resend-undelivered': work.some(isUndelivered),
    cancel: isActive(instance),
  });
}

export function allowedForRun(run: Run): Run['allowedActions'] {
  if (!isGoing(run)) return [];
  const hasDates = run.steps.some(({ sendDate, instanceId, skipped }) => sendDate && !instanceId && !skipped);
  return allowed({
    pause: run.status === 'running',
    resume: run.status === 'paused',
    shift: hasDates && !run.weekdays,
    'skip-week': hasDates,
    cancel: true,
  });
}

function allowed<Action extends string>(actions: Record<Action, boolean>) {
  return (Object.keys(actions) as Action[]).filter((action) => actions[action]);
}
