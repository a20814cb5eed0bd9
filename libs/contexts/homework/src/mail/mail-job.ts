import { JobType, type Job } from '@chalkpost/jobs';
import type { Reader } from '@chalkpost/roster';

export interface MailJob extends Job {
  instanceId: string;
  personId: string;
  reader: Reader;
}

/** All the mail to one reader about one instance. After each message, the job moves on to the time of the next. */
export const mailJob = new JobType<MailJob>('mail', {
  id: ({ instanceId, personId, reader }) => `${instanceId} ${personId} ${reader}`,
  subject: 'instanceId',
  sendsMail: true,
});
