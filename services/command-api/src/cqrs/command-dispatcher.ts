import { FollowUps } from '@chalkpost/jobs';
import { Clock, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { CommandReceipt } from '../http/command-routes';
import type { CommandResult, StreamCommand } from './messages';
import { ReadTableWaiter } from './read-table-waiter';

/**
 * Executes a teacher's command, runs its follow-ups and waits until queries show both, so that no page has to guess.
 * A command that goes straight to the `CommandBus`, as a student's does, leaves its follow-ups to the notifier.
 */
@Injectable()
export class CommandDispatcher {
  constructor(
    private readonly bus: CommandBus,
    private readonly followUps: FollowUps,
    private readonly readTables: ReadTableWaiter,
    private readonly clock: Clock,
  ) {}

  async execute(command: StreamCommand<unknown>): Promise<CommandReceipt> {
    const result = await this.bus.execute(command);
    // The command is stored, so nothing from here on may turn it into a failure.
    const isVisible = await this.followUpAndWait(result).catch((err: unknown) => {
      log.warn({ err }, 'A follow-up is left to the notifier');
      return false;
    });
    return { ...result.answer, id: result.id, complete: isVisible && !result.unfinished };
  }

  private async followUpAndWait(result: CommandResult): Promise<boolean> {
    const deadline = this.readTables.deadline();
    if (!(await this.readTables.waitFor(result.position, deadline))) return false;
    const { position = result.position, againAt } = await this.followUps.run(result.events, deadline);
    return againAt === undefined && this.readTables.waitFor(position, deadline);
  }
}
