import { DEFAULT_DAYS_TO_DO, limits } from '@chalkpost/contract';
import { derivedId, type Streams } from '@chalkpost/event-store';
import { assignmentStream } from '@chalkpost/homework';
import { NotFound } from '@chalkpost/rules';
import {
  createHomeworkPlan,
  deleteHomeworkPlan,
  editHomeworkPlan,
  homeworkPlanContentOf,
  homeworkPlanStream,
  type HomeworkPlanStep,
} from '@chalkpost/schedules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { refuseChanged, type Condition } from '../../http/versions';
import { planVersion } from './plan-version';
import type { NewPlan, NewPlanStep, PlanChanges } from './plans.dto';

export class CreatePlan extends StreamCommand<NewPlan> {}
export class EditPlan extends StreamCommand<{ id: string } & PlanChanges & Condition> {}
export class DeletePlan extends StreamCommand<{ id: string }> {}

@CommandHandler(CreatePlan)
class CreatePlanHandler extends StreamHandler {
  execute({ origin, input: { name, description = null, steps } }: CreatePlan): Promise<CommandResult> {
    return this.decideAtHead(homeworkPlanStream, derivedId(origin, 'plan'), origin, async (plan) =>
      createHomeworkPlan(plan, {
        name,
        description,
        steps: await readSteps(steps ?? [], this.streams, origin.workspace),
      }),
    );
  }
}

@CommandHandler(EditPlan)
class EditPlanHandler extends StreamHandler {
  execute({ origin, input: { id, ifMatch, steps, ...text } }: EditPlan): Promise<CommandResult> {
    return this.decideAtHead(homeworkPlanStream, id, origin, async (plan) => {
      refuseChanged(ifMatch, 'This plan', () => planVersion(homeworkPlanContentOf(plan)));
      return editHomeworkPlan(plan, {
        ...text,
        steps: steps ? await readSteps(steps, this.streams, origin.workspace) : undefined,
      });
    });
  }
}

@CommandHandler(DeletePlan)
class DeletePlanHandler extends StreamHandler {
  execute({ origin, input: { id } }: DeletePlan): Promise<CommandResult> {
    return this.decide(homeworkPlanStream, id, origin, deleteHomeworkPlan);
  }
}

async function readSteps(
  given: NewPlanStep[],
  streams: Streams,
  teacher: string,
): Promise<HomeworkPlanStep[]> {
  for (const [index, { assignmentId }] of given.entries()) {
    const { content } = await streams.read(assignmentStream, assignmentId, teacher);
    if (!content) throw new NotFound(`Homework for step ${index + 1}`);
  }
  return given.map(
    ({ assignmentId, waitsForHandIn, daysAfterStart, dueAfterDays = DEFAULT_DAYS_TO_DO }, index) => ({
      assignmentId,
      daysAfterStart: waitsForHandIn ? null : (daysAfterStart ?? Math.min(index * 7, limits.runDays)),
      dueAfterDays,
    }),
  );
}

export const commandHandlers = [CreatePlanHandler, EditPlanHandler, DeletePlanHandler];
