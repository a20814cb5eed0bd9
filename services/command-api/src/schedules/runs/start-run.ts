import { accountOf, Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { derivedId, Streams, type Origin } from '@chalkpost/event-store';
import { audienceOf, contentToSend } from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import { monthKey, NotFound, Refusal } from '@chalkpost/rules';
import {
  assignHomeworkPlan,
  homeworkPlanContentOf,
  homeworkPlanStream,
  runStream,
  startRepeat,
  stepSendTime,
  type Run,
  type RunEvent,
  type StartContext,
} from '@chalkpost/schedules';
import { Injectable } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { groupsNamedIn } from '../../homework/instances/groups-named';
import type { NewRepeat, RunStart } from './runs.dto';

export class AssignPlan extends StreamCommand<{ id: string } & RunStart> {}
export class StartRepeat extends StreamCommand<NewRepeat> {}

@Injectable()
abstract class StartHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly settings: Settings,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
  ) {
    super(streams);
  }

  /** Each step is checked against the monthly limits when it is sent. A run whose very first step would not fit is refused here. */
  protected start(
    origin: Origin,
    rule: (run: Run, context: StartContext) => Promise<RunEvent[]>,
  ): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    return this.decideAtHead(runStream, derivedId(origin, 'run'), origin, async (run, now) => {
      const account = await accountOf(this.streams, teacher);
      const roster = await rosterOf(this.streams, teacher);
      const events = await rule(run, { roster, timeZone: account.profile.timeZone, now });
      const [started] = events;
      if (started?.type !== 'PlanAssigned' && started?.type !== 'RepeatStarted') return events;
      const { steps, ...terms } = started.data;
      const times = steps.flatMap(({ sendDate }) => (sendDate ? stepSendTime(sendDate, terms) : []));
      const month = monthKey(Math.max(now, Math.min(...times)));
      await this.ledger.checkRoom(
        teacher,
        month,
        this.entitlements.planFor(account),
        () => audienceOf(terms, roster).length,
      );
      return events;
    });
  }

  protected async requireSendable(assignmentId: string, teacher: string): Promise<void> {
    await contentToSend({ assignmentId }, this.streams, teacher, this.settings);
  }
}

@CommandHandler(AssignPlan)
class AssignPlanHandler extends StartHandler {
  execute({ origin, input }: AssignPlan): Promise<CommandResult> {
    return this.start(origin, async (run, context) => {
      const plan = homeworkPlanContentOf(
        await this.streams.read(homeworkPlanStream, input.id, origin.workspace),
      );
      for (const [index, { assignmentId }] of plan.steps.entries()) {
        await this.requireSendable(assignmentId, origin.workspace).catch((error: unknown) => {
          if (!(error instanceof NotFound)) throw error;
          throw new Refusal(
            'assignment-deleted',
            `The homework of step ${index + 1} has been deleted. Take it out of the plan first.`,
          );
        });
      }
      return assignHomeworkPlan(
        run,
        { ...plan, id: input.id },
        { ...input, groupIds: groupsNamedIn(input) },
        context,
      );
    });
  }
}

@CommandHandler(StartRepeat)
class StartRepeatHandler extends StartHandler {
  execute({ origin, input }: StartRepeat): Promise<CommandResult> {
    return this.start(origin, async (run, context) => {
      await this.requireSendable(input.assignmentId, origin.workspace);
      return startRepeat(run, { ...input, groupIds: groupsNamedIn(input) }, context);
    });
  }
}

export const startHandlers = [AssignPlanHandler, StartRepeatHandler];
