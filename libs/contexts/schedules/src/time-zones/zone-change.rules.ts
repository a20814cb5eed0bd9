// After a teacher has changed zone, what is still to leave can keep its times on the clock: 09:00 stays 09:00.
import { isSameZone } from '@chalkpost/contract';
import { termsOf, type Instance, type InstanceEvent } from '@chalkpost/homework/rules';
import { inZone, toIso } from '@chalkpost/rules';
import type { RunEvent } from '../runs/run-events.rules';
import { runTermsOf, type Run } from '../runs/run.rules';

/** If its time has passed in the new zone it leaves at once. If its due time has passed there too, it stays as it is. */
export function moveInstanceToZone(instance: Instance, timeZone: string, now: number): InstanceEvent[] {
  const terms = termsOf(instance);
  if (instance.fixed || instance.canceled || !terms.scheduledSendDate) return [];
  if (isSameZone(terms.timeZone, timeZone)) return [];
  const moved = (time: string): number =>
    inZone(Date.parse(time), terms.timeZone).setZone(timeZone, { keepLocalTime: true }).toMillis();
  const [sendAt, dueAt] = [moved(terms.scheduledSendDate), moved(terms.dueDate)];
  if (dueAt <= Math.max(sendAt, now)) return [];
  const scheduledSendDate = sendAt > now ? toIso(sendAt) : null;
  return [{ type: 'InstanceRescheduled', data: { dueDate: toIso(dueAt), scheduledSendDate, timeZone } }];
}

export function moveRunToZone(run: Run, timeZone: string): RunEvent[] {
  if (run.canceled || isSameZone(runTermsOf(run).timeZone, timeZone)) return [];
  return [{ type: 'RunZoneChanged', data: { timeZone } }];
}
