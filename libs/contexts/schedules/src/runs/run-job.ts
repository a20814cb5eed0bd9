import type { Job } from '@chalkpost/jobs';

export interface RunJob extends Job {
  runId: string;
}
