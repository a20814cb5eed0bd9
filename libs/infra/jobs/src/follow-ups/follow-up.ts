import { EventCatalog, START, type Appended, type Position } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';

export interface FollowUpResult {
  /** The position of the last event that it appended. */
  position?: Position;
  /** Set if it has more to do: when the notifier should run it again. */
  againAt?: number;
}

/**
 * The second half of a change that spans streams, such as a cancellation that a deletion calls for. The
 * request that made the first half may run it, so that its response reflects both. The notifier always runs
 * it again from the log, in case that process died in between. So it must be idempotent.
 */
export interface FollowUp<Event extends Appended<Fact> = Appended<Fact>> {
  /** It queries the read tables, so the notifier waits until they show the event. */
  readonly needsReadTables?: true;
  /** How long after the event the notifier runs it, in milliseconds. */
  readonly delay?: number;
  /** Past the `deadline` it may stop, and return `againAt`. */
  run(event: Event, deadline: number): Promise<FollowUpResult | undefined>;
}

/** The follow-ups that one kind of process runs. */
export class FollowUps {
  constructor(
    private readonly byName: ReadonlyMap<string, FollowUp>,
    private readonly catalog: EventCatalog,
  ) {}

  /** In the order of the event's table entry. */
  of(type: string): FollowUp[] {
    return this.catalog.jobsOf(type).flatMap((name) => this.byName.get(name) ?? []);
  }

  /** Stops at the first that has more to do. */
  async run(events: Appended<Fact>[], deadline = Infinity): Promise<FollowUpResult> {
    let position: Position | undefined;
    for (const event of events)
      for (const followUp of this.of(event.type)) {
        const result = await followUp.run(event, deadline);
        if (result?.againAt !== undefined) return result;
        if (result?.position && result.position > (position ?? START)) position = result.position;
      }
    return { position };
  }
}
