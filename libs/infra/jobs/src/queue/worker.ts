import { randomUUID } from 'node:crypto';
import { isOutage } from '@chalkpost/database';
import { KeyRing } from '@chalkpost/event-store';
import { MailRateLimiter } from '@chalkpost/mail';
import { Batcher, Clock, log, Loop, withCorrelation, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Connections } from '../outbox/connections';
import { Outbox } from '../outbox/outbox';
import { ClockWatch } from './clock-watch';
import { Crashes } from './crashes';
import { retryLater, untried, type JobResult, type LeasedJob } from './job';
import { JobQueue, LEASE } from './job-queue';
import { JobTypes, type JobHandler } from './job-type';

/**
 * This also bounds how many messages a crash can duplicate, apart from those that a slow server has yet to
 * confirm.
 */
const MOST_IN_FLIGHT = 20;
/** While there is a backlog and nothing new is planned, jobs that fall due are added to it this often. */
const ENQUEUE_EVERY = 500;
const AFTER_OUTAGE = 1_000;
/** How long shutdown waits for the mail server. */
const GRACE = 12_000;

/** By kind of job. */
export class JobHandlers extends Map<string, JobHandler> {}

/** Leases due jobs and runs them concurrently, so one that stalls blocks no other. */
@Injectable()
export class Worker implements Background {
  readonly name = 'The sending of mail';
  private readonly lease = randomUUID();
  private readonly inFlight = new Map<string, Promise<void>>();
  private readonly loop: Loop;
  private readonly mostInFlight: number;
  /** Whether the last `take` returned as many jobs as requested, so that more are likely to be due. */
  private wasFilled = false;
  private enqueueAt = 0;
  private slotsTaken = 0;
  private stopRenewing?: () => void;
  private readonly results = new Batcher(async (results: JobResult[]) => {
    await this.jobQueue.settle(this.lease, results);
    return results;
  });

  constructor(
    private readonly jobQueue: JobQueue,
    private readonly crashes: Crashes,
    private readonly clockWatch: ClockWatch,
    private readonly handlers: JobHandlers,
    private readonly types: JobTypes,
    private readonly outbox: Outbox,
    private readonly connections: Connections,
    private readonly keys: KeyRing,
    private readonly clock: Clock,
    rateLimiter: MailRateLimiter,
  ) {
    // Under a low rate limit, the jobs in flight would form a second queue, and an unfair one. One second's
    // worth is enough.
    this.mostInFlight = Math.min(MOST_IN_FLIGHT, Math.ceil(1_000 / rateLimiter.interval) + 1);
    this.loop = new Loop(this.name, clock, () => this.take());
  }

  get failures(): number {
    return this.loop.failures;
  }

  async start(): Promise<void> {
    await this.jobQueue.onPlanned(() => {
      this.enqueueAt = 0;
      this.wake();
    });
    this.connections.onChange(() => this.wake());
    this.loop.start();
    this.renew();
  }

  wake(): void {
    this.loop.wake();
  }

  /**
   * Waits for messages in flight and records them, so a shutdown duplicates only those that the server never
   * confirms.
   */
  async stop(): Promise<void> {
    this.outbox.startNoMore();
    await this.loop.stop();
    const cancelTimeout = this.clock.at(this.clock.now() + GRACE, () => this.outbox.stopWaiting());
    await Promise.all(this.inFlight.values());
    cancelTimeout();
    this.stopRenewing?.();
  }

  private async take(): Promise<number> {
    await this.clockWatch.check();
    const room = this.room();
    if (room <= 0) return Infinity;
    const held = [...this.inFlight.keys()];
    const leftOut = { inFlight: held, mailOf: this.connections.stalledTeachers() };
    const dueAt = this.wasFilled ? 0 : await this.jobQueue.nextDueAt(leftOut);
    if (dueAt > this.clock.now()) return dueAt;
    if (!this.wasFilled || this.enqueueAt <= this.clock.now()) {
      this.enqueueAt = this.clock.now() + ENQUEUE_EVERY;
      await this.crashes.countAbandoned(held);
      await this.jobQueue.enqueueDue();
    }
    const taken = await this.jobQueue.take(this.lease, room, leftOut);
    for (const leased of taken) {
      const finished = withCorrelation(leased.job.cause.correlationId, () => this.finish(leased));
      this.inFlight.set(leased.key, finished);
    }
    this.wasFilled = taken.length === room;
    return 0;
  }

  /** However many messages are slow, one slot is left for all other jobs. */
  private room(): number {
    const slow = this.connections.slowCount();
    return Math.min(this.mostInFlight + slow, Math.max(MOST_IN_FLIGHT, slow + 1)) - this.slotsTaken;
  }

  private async run(leased: LeasedJob): Promise<JobResult> {
    const { job } = leased;
    const deferUntil = this.clockWatch.unsettledUntil(leased.dueAt);
    if (deferUntil) return { ...untried(leased), deferUntil };
    const handler = this.handlers.get(job.kind);
    if (!handler) throw new Error(`No context handles jobs of the kind ${job.kind}`);
    return handler.run(leased);
  }

  private async finish(leased: LeasedJob): Promise<void> {
    const slots = this.types.optionsOf(leased.job)?.hasOwnLimit ? 0 : 1;
    this.slotsTaken += slots;
    const result = await this.run(leased).catch((err) => this.afterFailure(leased, err));
    // Whatever the job sent is in the log by now, so the next jobs need not wait for its result to be stored.
    this.slotsTaken -= slots;
    if (this.wasFilled) this.wake();
    await this.results
      .add(result)
      .catch((err) => log.warn({ err }, 'A job will run again when its lease ends'));
    this.inFlight.delete(leased.key);
    this.wake();
  }

  private async afterFailure(leased: LeasedJob, err: unknown): Promise<JobResult> {
    if (!isOutage(err) && (await this.isOfDeletedAccount(leased))) return { leased };
    log.error({ err, job: leased.key }, 'A job failed and will be tried again');
    const now = this.clock.now();
    // An unavailable store is not the job's failure, and must not lengthen its backoff.
    return isOutage(err) ? { ...untried(leased), deferUntil: now + AFTER_OUTAGE } : retryLater(leased, now);
  }

  private isOfDeletedAccount({ job }: LeasedJob): Promise<boolean> {
    return this.keys.erasedAmong([job.cause.teacher]).then(
      ({ size }) => size > 0,
      () => false,
    );
  }

  private renew(): void {
    this.stopRenewing = this.clock.at(this.clock.now() + LEASE / 3, () => this.renew());
    if (this.inFlight.size === 0) return;
    this.jobQueue
      .renew(this.lease, [...this.inFlight.keys()])
      .catch((err) => log.warn({ err }, 'A lease was not renewed'));
  }
}
