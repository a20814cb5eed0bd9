import { accountOf, Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Streams } from '@chalkpost/event-store';
import { assignmentStream, audienceOf, instanceStream, type Instance } from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import { monthKey, Refusal } from '@chalkpost/rules';
import {
  runStream,
  runTermsOf,
  sendStep,
  skipStep,
  stepBefore,
  stepInstanceId,
  stepOf,
  type Run,
  type RunStep,
  type StepContext,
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

  execute(command: SendStep): Promise<CommandResult> {
    const { origin, input } = command;
    return this.decideAtHead(runStream, input.id, origin, async (run, now) => {
      const step = stepOf(run, input.step);
      const context = await contextOf(this.streams, command, run, now);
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
    await this.ledger.rehearse(
      teacher,
      monthKey(now),
      plan,
      (roster) => audienceOf(runTermsOf(run), roster).length,
    );
  }
}

@CommandHandler(SkipStep)
export class SkipStepHandler extends StreamHandler {
  execute(command: SkipStep): Promise<CommandResult> {
    const { origin, input } = command;
    return this.decideAtHead(runStream, input.id, origin, async (run, now) =>
      skipStep(run, stepOf(run, input.step), input, await contextOf(this.streams, command, run, now)),
    );
  }
}

async function contextOf(
  streams: Streams,
  { origin: { workspace: teacher }, input }: SendStep | SkipStep,
  run: Run,
  now: number,
): Promise<StepContext> {
  const step = stepOf(run, input.step);
  const sendingOf = ({ number }: RunStep): Promise<Instance> =>
    streams.read(instanceStream, stepInstanceId(input.id, number), teacher);
  const previous = stepBefore(run, step);
  const [roster, account, instance, before] = await Promise.all([
    rosterOf(streams, teacher),
    accountOf(streams, teacher),
    sendingOf(step),
    previous ? sendingOf(previous) : instanceStream.initial,
  ]);
  return { roster, instance, before, zone: account.profile.timeZone, now };
}
