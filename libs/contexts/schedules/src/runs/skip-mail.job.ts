import { NotificationStore, outcomeOf, section, teacherMessage } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { formatDate } from '@chalkpost/contract';
import { causedBy, parseStreamName, Streams, systemOrigin, type Logged } from '@chalkpost/event-store';
import { assignmentStream } from '@chalkpost/homework';
import {
  JobType,
  Outbox,
  recordThroughOutages,
  RestoreHold,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
  type PlannedJob,
  type Planner,
} from '@chalkpost/jobs';
import type { Letter } from '@chalkpost/mail';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { skipsToAnnounce } from './advance-run.rules';
import type { RunEvent } from './run-events.rules';
import type { RunJob } from './run-job';
import { runStream, type RunStep } from './run.rules';
import { stepFellDue } from './step-fell-due.rules';

/** Tells a teacher that homework which they expect to be sent has not been. No preference turns this off. */
@Injectable()
export class SkipMail implements Planner, JobHandler<RunJob> {
  static readonly type = new JobType<RunJob>('skip-mail', { id: ({ runId }) => runId, sendsMail: true });
  readonly needsOnlyFirst = true;

  constructor(
    private readonly outbox: Outbox,
    private readonly streams: Streams,
    private readonly records: NotificationStore,
    private readonly clock: Clock,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  plan(events: Logged<Fact>[]): PlannedJob[] {
    return events.map((event) =>
      SkipMail.type.at(this.clock.now(), { runId: parseStreamName(event.stream).id, cause: causedBy(event) }),
    );
  }

  run(leased: LeasedJob<RunJob>): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob<RunJob>): Promise<OutgoingMail | JobResult> {
    const { runId, cause } = leased.job;
    const run = await this.streams.read(runStream, runId, cause.teacher);
    const skips = skipsToAnnounce(run);
    if (skips.length === 0) return { leased };
    const lines: string[] = [];
    for (const step of skips) {
      const { content } = await this.streams.read(assignmentStream, step.assignmentId, cause.teacher);
      lines.push(
        `${content?.title ?? 'Deleted homework'}${step.sendDate ? `, ${formatDate(step.sendDate)}` : ''}: ${whyNot(step)}`,
      );
    }
    const steps = skips.map(({ number }) => number);
    const { publicUrl } = this.settings;
    const letter = skipLetter(lines, `${publicUrl}/homework/runs/${runId}`);
    const isHeld = skips.every((step) =>
      this.hold.covers(stepFellDue(run, step) ?? step.skippedAt ?? Infinity),
    );
    return {
      held: isHeld ? 'teacher' : undefined,
      message: teacherMessage(
        { id: `${runId}.${steps[0]}-${steps.length}-${skips[0]?.skippedAt}.skipped`, about: [cause.teacher] },
        await this.records.account(cause),
        letter,
        publicUrl,
      ),
      record: async (result) => {
        const announced: RunEvent = { type: 'SkipsAnnounced', data: { steps, outcome: outcomeOf(result) } };
        await recordThroughOutages(this.clock, () =>
          this.streams.execute(runStream, runId, systemOrigin(cause), () => [announced]),
        );
        return undefined;
      },
    };
  }
}

function whyNot({ limit, held }: RunStep): string {
  if (limit) return `it would have passed your plan's limit of ${limit} a month`;
  const missed = 'Chalkpost was not running until after its due date';
  return held ? `${missed}. It waits for you to send it with a new due date, or to skip it` : missed;
}

function skipLetter(lines: string[], url: string): Omit<Letter, 'greeting'> {
  return {
    subject: 'Scheduled homework was not sent',
    lead: 'Some of the homework that you scheduled has not gone out.',
    closing: 'What comes later stays scheduled.',
    action: { label: 'See the schedule', url },
    sections: [section('Not sent', lines, lines.length)],
  };
}
