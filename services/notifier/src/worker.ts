import { randomUUID } from 'node:crypto';
import { Clock, groupBy, log, withCorrelation } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { DueWork, LEASE } from './due-work/due-work';
import { retryLater, type Leased, type MailTask, type Verdict } from './due-work/task';
import { Courier } from './mail/courier';
import { Timers } from './timers';

/** One lane records while the other sends. Together they bound what a crash can repeat: 20 messages. */
export const LANES = 2;
const TASKS_A_LANE = 10;

/** Takes due tasks by lease and carries them out. */
@Injectable()
export class Worker {
  constructor(
    private readonly dueWork: DueWork,
    private readonly courier: Courier,
    private readonly timers: Timers,
    private readonly clock: Clock,
  ) {}

  /** One round of one lane. Answers with when the next is needed. */
  async work(): Promise<number> {
    const lease = randomUUID();
    const taken = await this.dueWork.take(lease, TASKS_A_LANE);
    if (taken.length === 0) return this.dueWork.nextDueAt();

    const renew = (): void =>
      void this.dueWork.renew(lease).catch((err) => log.warn({ err }, 'A lease was not renewed'));
    const renewing = setInterval(renew, LEASE / 3);
    try {
      const together = groupBy(taken, ({ key, task }) => (task.kind === 'mail' ? task.instanceId : key));
      const verdicts = await Promise.all([...together.values()].map((tasks) => this.tryToRun(tasks)));
      await this.dueWork.settle(lease, verdicts.flat());
    } finally {
      clearInterval(renewing);
    }
    return 0;
  }

  /** A task that fails comes back later, and holds up no other. */
  private tryToRun(tasks: [Leased, ...Leased[]]): Promise<Verdict[]> {
    return withCorrelation(tasks[0].task.cause.correlationId, () =>
      this.run(tasks).catch((err) => {
        log.error({ err, task: tasks[0].key }, 'A task failed and will be tried again');
        return tasks.map((leased) => retryLater(leased, this.clock.now()));
      }),
    );
  }

  private async run(tasks: [Leased, ...Leased[]]): Promise<Verdict[]> {
    const [leased] = tasks;
    switch (leased.task.kind) {
      case 'mail':
        return this.courier.deliver(tasks as [Leased<MailTask>]);
      case 'advance':
        return [{ leased, dueAt: await this.timers.advance(leased.task) }];
      case 'follow-up':
        return [{ leased, dueAt: await this.timers.followUp(leased.task) }];
    }
  }
}
