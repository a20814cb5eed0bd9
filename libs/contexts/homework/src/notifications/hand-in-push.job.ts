import { forgetEndpoints, PushService, NotificationStore } from '@chalkpost/accounts';
import { RestoreHold, retryLater, type JobHandler, type JobResult, type LeasedJob } from '@chalkpost/jobs';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Bundler } from './bundler';
import { handInPush } from './hand-in-letter';
import { handInJobs } from './teacher-jobs';

/** Push notifications do not count towards the worker's limit of jobs in flight, so they need a limit of their own. */
const MOST_AT_ONCE = 20;
/** With the back-off, about four minutes. */
const MOST_TRIES = 9;

/** Tells each of a teacher's browsers who has handed in. */
@Injectable()
export class HandInPush implements JobHandler {
  static readonly type = handInJobs.push;

  private underWay = 0;

  constructor(
    private readonly bundler: Bundler,
    private readonly records: NotificationStore,
    private readonly service: PushService,
    private readonly hold: RestoreHold,
    private readonly clock: Clock,
  ) {}

  async run(leased: LeasedJob): Promise<JobResult> {
    if (this.underWay >= MOST_AT_ONCE) return this.records.defer(leased);
    this.underWay++;
    return this.push(leased).finally(() => this.underWay--);
  }

  private async push(leased: LeasedJob): Promise<JobResult> {
    const bundle = await this.bundler.next(leased, 'push');
    if ('leased' in bundle) return bundle;
    const decision = this.hold.covers(bundle.fellDueAt) ? await this.hold.decide(leased, 'push') : 'release';
    if (decision === 'discard')
      return { leased, dueAt: await this.bundler.close(leased, bundle, 'discarded') };
    if (decision !== 'release') return decision;
    // A browser shows one notification for each tag, so a push that a crash repeats replaces itself.
    const payload = JSON.stringify({
      ...handInPush(bundle.handIns),
      tag: `hand-ins-${bundle.name.sequence}`,
    });
    const browsers = [...bundle.account.browsers.values()];
    const answers = await Promise.all(browsers.map((browser) => this.service.send(browser, payload)));

    const gone = browsers.filter((_, index) => answers[index] === 'gone').map(({ endpoint }) => endpoint);
    if (gone.length > 0)
      await this.records.record(leased.job.cause, (account) => forgetEndpoints(account, gone));
    // Once one browser has it, another try would repeat it there.
    const outcome = answers.includes('accepted') ? 'sent' : 'failed';
    if (outcome === 'failed' && answers.includes('busy') && leased.failures + 1 < MOST_TRIES)
      return retryLater(leased, this.clock.now());
    return { leased, dueAt: await this.bundler.close(leased, bundle, outcome) };
  }
}
