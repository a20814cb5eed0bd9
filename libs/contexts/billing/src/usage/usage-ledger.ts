import { refuseBeyond } from '@chalkpost/accounts';
import { formatMonth, type PricePlan } from '@chalkpost/contract';
import {
  causedBy,
  parseStreamName,
  resumedOrigin,
  Streams,
  systemOrigin,
  type Cause,
  type Logged,
  type Origin,
} from '@chalkpost/event-store';
import {
  instanceStream,
  recipientsExpected,
  UsageMeter,
  type InstanceEvent,
  type Reservation,
} from '@chalkpost/homework';
import { rosterOf, type Roster } from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';
import {
  messagesOf,
  recount,
  refuseInstanceBeyond,
  reserve,
  usageStream,
  type UsageEvent,
} from './usage.rules';

/**
 * Enforces the monthly limits. Each instance has its own stream, so no expected revision can order two of
 * them. The month's usage stream does: an instance first reserves its usage there, and is appended
 * afterwards.
 */
@Injectable()
export class UsageLedger implements UsageMeter {
  constructor(private readonly streams: Streams) {}

  /** `prepare` runs once the price plan's limits have been checked, and stores whatever else the instance needs. */
  async reserve(
    origin: Origin,
    { instanceId, claim, ...around }: Reservation,
    prepare?: () => Promise<void>,
  ): Promise<void> {
    await this.streams.executeAtHead(
      usageStream,
      usageId(origin.workspace, around.month),
      origin,
      async (usage) => {
        const events = reserve(usage, instanceId, claim, around);
        await prepare?.();
        return events;
      },
    );
  }

  /** Refuses as `reserve` would now, and stores nothing. */
  async checkRoom(
    teacher: string,
    month: string,
    plan: PricePlan,
    countMessages: (roster: Roster) => number,
  ): Promise<void> {
    const [usage, roster] = await Promise.all([
      this.streams.read(usageStream, usageId(teacher, month), teacher),
      rosterOf(this.streams, teacher),
    ]);
    refuseInstanceBeyond(usage, countMessages(roster), { plan, roster, month });
  }

  /**
   * Refuses a roster change that would send open homework to more people than one of these months has room
   * for. Members who have joined but are not yet recipients count too, so concurrent joins cannot use the
   * same room twice.
   */
  async refuseJoinBeyond(
    teacher: string,
    months: string[],
    plan: PricePlan,
    before: Roster,
    after: Roster,
  ): Promise<void> {
    for (const month of new Set(months)) {
      let [used, more] = [0, 0];
      for (const [instanceId, claim] of await this.streams.read(
        usageStream,
        usageId(teacher, month),
        teacher,
      )) {
        const mayGrow = claim.terms.groupIds.some((id) =>
          after.groups.get(id)?.members.some(({ sendOpenHomework }) => sendOpenHomework),
        );
        const instance = mayGrow && (await this.streams.read(instanceStream, instanceId, teacher));
        if (instance && instance.fixed) {
          const expected = recipientsExpected(instance, before);
          used += expected;
          more += recipientsExpected(instance, after) - expected;
        } else used += messagesOf(claim, after);
      }
      refuseBeyond(plan, 'messages', more, () => used, formatMonth(month));
    }
  }

  async recount(instanceId: string, months: string[], cause: Cause): Promise<void> {
    for (const month of new Set(months)) await this.recountIn(month, instanceId, cause);
  }

  /**
   * Resolves a reservation whose command has timed out. A new instance is created, and a move that never
   * happened is released.
   */
  async finish(reserved: Logged<Extract<UsageEvent, { type: 'UsageReserved' }>>): Promise<void> {
    const { instanceId, terms, asOf } = reserved.data;
    // Checked here as well as in the rule, since a move must not reach `execute`. A move has the same command
    // id as its reservation but another digest, so it would be refused as a reused idempotency key.
    const exists = (await this.streams.read(instanceStream, instanceId, reserved.teacher)).terms;
    if (!exists)
      await this.streams.execute(
        instanceStream,
        instanceId,
        resumedOrigin(reserved),
        (instance): InstanceEvent[] => (instance.terms ? [] : [{ type: 'InstanceCreated', data: terms }]),
      );
    const month = parseStreamName(reserved.stream).id.slice(reserved.teacher.length + 1);
    await this.recountIn(month, instanceId, causedBy(reserved), asOf);
  }

  private async recountIn(
    month: string,
    instanceId: string,
    cause: Cause,
    abandonedAsOf?: number,
  ): Promise<void> {
    await this.streams.executeAtHead(
      usageStream,
      usageId(cause.teacher, month),
      systemOrigin(cause),
      async (usage) => {
        // The instance is read after the usage, so it is at least as new as any that an earlier count saw.
        const instance = await this.streams.read(instanceStream, instanceId, cause.teacher);
        const abandoned = usage.get(instanceId)?.asOf === abandonedAsOf;
        return recount(usage, instanceId, instance, { month, abandoned });
      },
    );
  }
}

function usageId(teacher: string, month: string): string {
  return `${teacher}-${month}`;
}
