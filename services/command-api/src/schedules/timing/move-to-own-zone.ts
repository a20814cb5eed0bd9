import { accountOf, accountStream } from '@chalkpost/accounts';
import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import { instanceStream } from '@chalkpost/homework';
import { Clock } from '@chalkpost/runtime';
import { findInOtherZones, moveRunToZone, moveSendingToZone, runStream } from '@chalkpost/schedules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class MoveToOwnZone extends StreamCommand<void> {}

/** Each instance and run records the zone that it has moved to, so a request that is cut off is finished by repeating it. */
@CommandHandler(MoveToOwnZone)
export class MoveToOwnZoneHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {
    super(streams);
  }

  async execute({ origin }: MoveToOwnZone): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    // This appends nothing. It gives the response a position to wait for, should there be nothing to move.
    const done = await this.decide(accountStream, teacher, origin, () => []);
    const { timeZone } = (await accountOf(this.streams, teacher)).profile;
    const { instanceIds, runIds } = await findInOtherZones(
      this.database.sql,
      origin,
      undefined,
      this.clock.now(),
    );
    const moves: CommandResult[] = [];
    for (const id of instanceIds)
      moves.push(
        await this.decide(instanceStream, id, origin, (instance, now) =>
          moveSendingToZone(instance, timeZone, now),
        ),
      );
    for (const id of runIds)
      moves.push(await this.decide(runStream, id, origin, (run) => moveRunToZone(run, timeZone)));
    return {
      id: teacher,
      events: moves.flatMap(({ events }) => events),
      position: moves.reduce((last, { position }) => (position > last ? position : last), done.position),
    };
  }
}
