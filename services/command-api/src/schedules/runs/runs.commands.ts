import { cancelRun, pauseRun, resumeRun, runStream, shiftRun, skipWeek } from '@chalkpost/schedules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { Shift, WeekToSkip } from './runs.dto';

export class PauseRun extends StreamCommand<{ id: string }> {}
export class ResumeRun extends StreamCommand<{ id: string }> {}
export class ShiftRun extends StreamCommand<{ id: string } & Shift> {}
export class SkipWeek extends StreamCommand<{ id: string } & WeekToSkip> {}
export class CancelRun extends StreamCommand<{ id: string }> {}

@CommandHandler(PauseRun)
class PauseRunHandler extends StreamHandler {
  execute({ origin, input }: PauseRun): Promise<CommandResult> {
    return this.decide(runStream, input.id, origin, pauseRun);
  }
}

@CommandHandler(ResumeRun)
class ResumeRunHandler extends StreamHandler {
  execute({ origin, input }: ResumeRun): Promise<CommandResult> {
    return this.decide(runStream, input.id, origin, resumeRun);
  }
}

@CommandHandler(ShiftRun)
class ShiftRunHandler extends StreamHandler {
  execute({ origin, input }: ShiftRun): Promise<CommandResult> {
    return this.decide(runStream, input.id, origin, (run, now) => shiftRun(run, input, now));
  }
}

@CommandHandler(SkipWeek)
class SkipWeekHandler extends StreamHandler {
  execute({ origin, input }: SkipWeek): Promise<CommandResult> {
    return this.decide(runStream, input.id, origin, (run) => skipWeek(run, input.week));
  }
}

@CommandHandler(CancelRun)
class CancelRunHandler extends StreamHandler {
  execute({ origin, input }: CancelRun): Promise<CommandResult> {
    return this.decide(runStream, input.id, origin, cancelRun);
  }
}

export const commandHandlers = [
  PauseRunHandler,
  ResumeRunHandler,
  ShiftRunHandler,
  SkipWeekHandler,
  CancelRunHandler,
];
