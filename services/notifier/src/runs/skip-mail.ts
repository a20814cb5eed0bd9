import { Settings } from '@chalkpost/config';
import {
  assignmentStream,
  runStream,
  skipsToAnnounce,
  stepFellDue,
  type RunEvent,
  type RunStep,
} from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import type { Letter } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import type { Leased, RunTask, Verdict } from '../due-work/task';
import { Post, type Draft } from '../mail/post';
import { Recorder } from '../mail/recorder';
import { RestoreHold } from '../mail/restore-hold';
import { outcomeOf, teacherMessage } from '../teacher/teacher-message';
import { TeacherRecords } from '../teacher/teacher-records';
import { section } from '../teacher/wording/lists';

/** Tells a teacher of homework that they count on and that has not left. No preference turns this off. */
@Injectable()
export class SkipMail {
  constructor(
    private readonly post: Post,
    private readonly streams: Streams,
    private readonly records: TeacherRecords,
    private readonly recorder: Recorder,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  send(leased: Leased<RunTask>): Promise<Verdict> {
    return this.post.send(leased, () => this.write(leased));
  }

  private async write(leased: Leased<RunTask>): Promise<Draft | Verdict> {
    const { runId, cause } = leased.task;
    const run = await this.streams.read(runStream, runId, cause.teacher);
    const skips = skipsToAnnounce(run);
    if (skips.length === 0) return { leased };
    const lines: string[] = [];
    for (const step of skips) {
      const { content } = await this.streams.read(assignmentStream, step.assignmentId, cause.teacher);
      lines.push(
        `${content?.title ?? 'Deleted homework'}${step.sendDate ? `, ${step.sendDate}` : ''}: ${whyNot(step)}`,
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
        await this.recorder.throughOutages(() =>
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
