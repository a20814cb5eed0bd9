import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import {
  rosterStream,
  whoMayBringWork,
  withWorkBrought,
  type JoinContext,
  type Roster,
  type RosterEvent,
  type SetTwice,
} from '@chalkpost/roster';
import { PlanLimit, toIso, type Access } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { UsageMeter } from '../assigning/usage-meter';
import { findInstanceIds, findSetTwice } from '../instances/instance-lookups';
import { instanceStream } from '../instances/instance.rules';

/** What the roster alone cannot decide about people who join groups, since it depends on the groups' homework. */
@Injectable()
export class GroupJoins {
  constructor(
    private readonly streams: Streams,
    private readonly usage: UsageMeter,
    private readonly database: Database,
  ) {}

  /** Adds what those who join bring along, and refuses if the price plan has no room for the open homework. */
  async complete(decided: RosterEvent[], context: JoinContext): Promise<RosterEvent[]> {
    const setTwice: SetTwice[][] = [];
    for (const joining of whoMayBringWork(context.roster, decided))
      setTwice.push(await findSetTwice(this.database.sql, context.access, joining, context.now));
    const events = withWorkBrought(decided, setTwice.flat());
    await this.refuseBeyondPlan(events, context);
    return events;
  }

  /** The open homework that a new member is sent counts in the month in which it was first sent, so that month must have room. */
  private async refuseBeyondPlan(
    events: RosterEvent[],
    { access, plan, roster, now }: JoinContext,
  ): Promise<void> {
    const offering = events.flatMap(({ type, data }) =>
      type === 'MemberJoined' && data.sendOpenHomework ? data.groupId : [],
    );
    if (offering.length === 0 || plan.maxMessagesPerMonth === null) return;
    const months: string[] = [];
    for (const group of new Set(offering))
      months.push(...(await this.monthsOfOpenHomework(access, group, now)));
    await this.usage
      .refuseJoinBeyond(access.workspace, months, plan, roster, rosterAfter(roster, events, now))
      .catch(suggestAlternative);
  }

  private async monthsOfOpenHomework(access: Access, group: string, now: number): Promise<string[]> {
    const ids = await findInstanceIds(this.database.sql, access, { group, dueAfter: toIso(now) });
    const instances = await Promise.all(
      ids.map((id) => this.streams.read(instanceStream, id, access.workspace)),
    );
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

function suggestAlternative(error: unknown): never {
  if (error instanceof PlanLimit) error.message += ' You can still add the member without the open homework.';
  throw error;
}
