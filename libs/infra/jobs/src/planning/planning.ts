import type { EventRef } from '@chalkpost/event-bus';
import { EventCatalog, type Logged } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';
import { groupBy } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { FollowUpJobs } from '../follow-ups/follow-up.job';
import type { PlannedJob } from '../queue/job';
import { EventLoader } from './event-loader';
import { Planners } from './planner';

/** Hands each event to the planners and follow-ups that its table entry names. */
@Injectable()
export class Planning {
  constructor(
    private readonly planners: Planners,
    private readonly followUps: FollowUpJobs,
    private readonly catalog: EventCatalog,
    private readonly loader: EventLoader,
  ) {}

  async plan(refs: EventRef[]): Promise<PlannedJob[]> {
    const read = this.reader();
    const planned: PlannedJob[][] = [];
    for (const [name, planner] of this.planners) {
      const own = refs.filter(({ type }) => this.catalog.jobsOf(type).includes(name));
      const events = await read(planner.needsOnlyFirst ? firstOfEachType(own) : own);
      if (events.length > 0) planned.push(await planner.plan(events));
    }
    const followed = await read(refs.filter(({ type }) => this.followUps.areNeededBy(type)));
    return [...planned.flat(), ...followed.map((event) => this.followUps.jobFor(event))];
  }

  async replan(): Promise<PlannedJob[]> {
    const planned: PlannedJob[][] = [];
    for (const planner of this.planners.values()) planned.push((await planner.replan?.()) ?? []);
    return planned.flat();
  }

  /** Reads an event once, however many planners want it. Those of deleted accounts are left out. */
  private reader(): (refs: EventRef[]) => Promise<Logged<Fact>[]> {
    const known = new Map<EventRef, Logged<Fact> | undefined>();
    return async (refs) => {
      for (const ref of refs) if (!known.has(ref)) known.set(ref, await this.loader.eventAt(ref));
      return refs.flatMap((ref) => known.get(ref) ?? []);
    };
  }
}

function firstOfEachType(refs: EventRef[]): EventRef[] {
  return [...groupBy(refs, ({ stream, type }) => `${stream} ${type}`).values()].map(([first]) => first);
}
