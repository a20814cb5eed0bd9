import { MISSED_AFTER } from '@chalkpost/homework';
import { toIso } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';

/** For the step `s`: the one that it would wait for. */
export const stepBeforeIn = sql`
  select * from reads.run_steps where run_id = s.run_id and step < s.step and (skipped is null or held)
  order by step desc limit 1`;

/** Whom the run `r` addresses now. */
const audience = sql`
  select r.person_id where r.person_id is not null
  union select person_id from reads.memberships where group_id = any(r.group_ids)`;

/** For the step `s` of the run `r`: who will never get it unless the teacher steps in. `stuckAt` in the rules says the same. */
export const stuckPeople = sql`
  select member.person_id
  from (${stepBeforeIn}) b
  left join reads.instances sending on sending.id = b.instance_id
  cross join (${audience}) member
  left join reads.recipients earlier on earlier.instance_id = b.instance_id and earlier.person_id = member.person_id
  where s.send_date is null and s.skipped is null and not r.canceled
    and not exists (select from reads.instances where id = s.instance_id and canceled)
    and not exists (select from reads.recipients where instance_id = s.instance_id and person_id = member.person_id)
    and not exists (select from reads.step_decisions where (run_id, step, person_id) = (r.id, s.step, member.person_id))
    and (
      exists (select from reads.step_decisions where (run_id, step, person_id) = (r.id, b.step, member.person_id) and waived)
      or b.instance_id is not null and case
        when earlier.person_id is null then b.send_date is not null or sending.canceled
        else earlier.progress = 'canceled' and (sending.canceled or not earlier.excused)
      end)`;

/** For the run `r`: something in it was due lately. A new student must not bring last term's plans back to life. */
export function isRecent(now: number): RawBuilder<unknown> {
  return sql`exists (
    select from reads.run_steps sent join reads.instances i on i.id = sent.instance_id
    where sent.run_id = r.id and i.due_date > ${toIso(now - MISSED_AFTER)})`;
}
