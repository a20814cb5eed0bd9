import { Metrics } from '@chalkpost/host';
import { JobQueue, type StartUp } from '@chalkpost/jobs';
import type { Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { mailJob } from './mail-job';

@Injectable()
export class MailMetrics implements StartUp {
  constructor(
    private readonly metrics: Metrics,
    private readonly jobQueue: JobQueue,
  ) {}

  start(): Promise<Background[]> {
    this.metrics.gauge(
      'chalkpost_oldest_unsent_mail_seconds',
      'How long the oldest mail that is due has waited.',
      () => this.jobQueue.longestWait(mailJob),
    );
    return Promise.resolve([]);
  }
}
