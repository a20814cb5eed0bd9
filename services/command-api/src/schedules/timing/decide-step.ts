import { Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Streams } from '@chalkpost/event-store';
import { assignmentStream, audienceOf } from '@chalkpost/homework';
import { monthKey, Refusal } from '@chalkpost/rules';
import {
  readStepContext,
  runStream,
  runTermsOf,
  sendStep,
  skipStep,
  stepOf,
  type Run,
  type RunStep,
} from '@chalkpost/schedules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { StepToSend, StepToSkip } from './timing.dto';

export class SendStep extends StreamCommand<{ id: string } & StepToSend> {}
export class SkipStep extends StreamCommand<{ id: string } & StepToSkip> {}

@CommandHandler(SendStep)
export class SendStepHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
  ) {
    super(streams);
  }

  execute({ origin, input }: SendStep): Promise<CommandResult> {
    return this.decideAtHead(runStream, input.id, origin, async (run, now) => {
      const step = stepOf(run, input.step);
      const context = await readStepContext(this.streams, origin, input, run, now);
      const events = sendStep(run, step, input, context);
      if (!context.instance.terms) await this.refuseUnsendable(origin.workspace, run, step, now);
      return events;
    });
  }

  /** The notifier would skip the step for good, after the teacher had been told that it is on its way. */
  private async refuseUnsendable(teacher: string, run: Run, step: RunStep, now: number): Promise<void> {
    const { content } = await this.streams.read(assignmentStream, step.assignmentId, teacher);
    if (!content)
      throw new Refusal(
        'assignment-deleted',
        'The homework of this step has been deleted. Skip the step instead.',
      );
    const plan = await this.entitlements.planOf(teacher);
    await this.ledger.checkRoom(
      teacher,
      monthKey(now),
      plan,
      (roster) => audienceOf(runTermsOf(run), roster).length,
    );
  }
}

@CommandHandler(SkipStep)
export class SkipStepHandler extends StreamHandler {
  execute({ origin, input }: SkipStep): Promise<CommandResult> {
    return this.decideAtHead(runStream, input.id, origin, async (run, now) =>
      skipStep(
        run,
        stepOf(run, input.step),
        input,
        await readStepContext(this.streams, origin, input, run, now),
      ),
    );
  }
}
