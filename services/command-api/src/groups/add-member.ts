import { Entitlements, UsageLedger } from '@chalkpost/billing';
import { Database } from '@chalkpost/database';
import {
  addMember,
  instanceStream,
  PlanLimit,
  rosterStream,
  toIso,
  withoutLapsedReservations,
  type Roster,
  type RosterEvent,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import { findInstanceIds } from '@chalkpost/read-models';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import type { NewMember } from './groups.dto';

export class AddMember extends StreamCommand<{ groupId: string } & NewMember> {}

/** The open homework that a new member is sent counts in the month in which it left, so that month must have room. */
@CommandHandler(AddMember)
export class AddMemberHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
    private readonly database: Database,
  ) {
    super(streams);
  }

  async execute({
    origin,
    input: { groupId, personId, sendOpenHomework = false },
  }: AddMember): Promise<Done> {
    const { teacher } = origin;
    const plan = await this.entitlements.planOf(teacher);
    const done = await this.decide(rosterStream, teacher, origin, async (stored, now) => {
      const roster = withoutLapsedReservations(stored, now);
      const events = addMember(roster, groupId, personId, sendOpenHomework);
      if (!sendOpenHomework || plan.maxMessagesPerMonth === null) return events;
      const months = await this.monthsOfOpenHomework(teacher, groupId, now);
      await this.ledger
        .refuseJoinBeyond(teacher, months, plan, roster, rosterAfter(roster, events, now))
        .catch(nameTheWayOut);
      return events;
    });
    return { ...done, id: personId };
  }

  private async monthsOfOpenHomework(teacher: string, group: string, now: number): Promise<string[]> {
    const ids = await findInstanceIds(this.database.sql, teacher, { group, dueAfter: toIso(now) });
    const instances = await Promise.all(ids.map((id) => this.streams.read(instanceStream, id, teacher)));
    return instances.flatMap(({ months }) => months.slice(-1));
  }
}

function rosterAfter(roster: Roster, events: RosterEvent[], now: number): Roster {
  return events.reduce(
    (state, event) =>
      rosterStream.evolve(state, { ...event, occurredAt: toIso(now), revision: state.revision + 1 }),
    roster,
  );
}

function nameTheWayOut(error: unknown): never {
  if (error instanceof PlanLimit) error.message += ' You can still add the member without the open homework.';
  throw error;
}
