import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import { Clock } from '@chalkpost/runtime';
import { moveToOwnZone } from '@chalkpost/schedules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class MoveToOwnZone extends StreamCommand<void> {}

@CommandHandler(MoveToOwnZone)
export class MoveToOwnZoneHandler {
  constructor(
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async execute({ origin }: MoveToOwnZone): Promise<CommandResult> {
    const moved = await moveToOwnZone(this.streams, this.database.sql, origin, this.clock.now());
    return { id: origin.workspace, ...moved };
  }
}
