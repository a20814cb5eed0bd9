import type { Fact, StreamKind } from './stream';

/** Turns one version of an event into the next. It must be pure, and must expect `personal` to be null. */
export type Upcaster = (older: Fact) => Fact;

/** A file that an event puts into the file store. Without `personId` it is the teacher's own. */
export interface FileReference {
  id: string;
  personId?: string;
  size: number;
  digest?: string;
}

/** What the infrastructure needs to know of one type of event. */
export interface EventDefinition<Event extends Fact = Fact, Job extends string = string> {
  /**
   * The steps from version 1 onward, so the current version is one more than their number. Stored events never
   * change: to change a shape, add a step and freeze a sample of the new shape.
   */
  upcasters: Upcaster[];
  /** The planners and follow-ups that the event sets off, by the names under which contexts register them. */
  jobs: Job[];
  /** Backups and `chalkpost verify` require these files from then on. */
  addsFiles?(event: Event): FileReference[];
  removesFiles?(data: Event['data']): string[];
  /**
   * Such events come by the thousand and no request waits for them, so the projector may gather them into
   * larger batches.
   */
  isBulk?: true;
  /** The event goes with a change to tables outside the log, and a backup must hold both or neither. */
  changesPrimaryTables?: true;
  /** Every read table loses the account's rows. */
  erasesAccount?: true;
}

/** A kind of stream, with a definition for each of its types of event. */
export interface StreamDefinition<Definition = EventDefinition> {
  kind: Pick<StreamKind<unknown, Fact>, 'name' | 'outlivesAccount'>;
  events: Record<string, Definition>;
}
