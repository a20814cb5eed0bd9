import type { Instance } from '../instances/instance.rules';
import type { MailJob } from './mail-job';

/** What homework needs to know of the run that an instance is a step of. Schedules implements this. */
export abstract class StepTimes {
  /** When the step fell due for the job's recipient. Undefined if the instance is no step. */
  abstract dueAt(job: MailJob, instance: Instance): Promise<number | undefined>;
}
