import { formatCount, formatWallTime, wallTime } from '@chalkpost/contract';

export const NAMED_AT_MOST = 3;

/** The parts from which an event's sentence is made. */
export class Phrases {
  constructor(
    /** Whoever did it. */
    readonly who: string,
    readonly name: (id: string) => string,
    private readonly streamId: string,
    private readonly zone: string,
  ) {}

  /** The homework, homework plan or link whose stream the event is in. */
  get it(): string {
    return this.title(this.streamId);
  }

  title(id: string): string {
    return `"${this.name(id)}"`;
  }

  people(ids: string[]): string {
    return this.list(ids, 'people');
  }

  audience({
    personId,
    personIds,
    groupIds,
  }: {
    personId: string | null;
    personIds?: string[];
    groupIds: string[];
  }): string {
    if (personIds) return this.people(personIds);
    return personId ? this.name(personId) : this.list(groupIds, 'groups');
  }

  reader({ personId, reader }: { personId: string; reader: string }, the = 'the'): string {
    return reader === 'guardian' ? `${the} guardian of ${this.name(personId)}` : this.name(personId);
  }

  time(iso: string): string {
    return formatWallTime(wallTime(Date.parse(iso), this.zone));
  }

  private list(ids: string[], plural: string): string {
    if (ids.length === 0) return 'nobody';
    if (ids.length > NAMED_AT_MOST) return `${formatCount(ids.length)} ${plural}`;
    return new Intl.ListFormat('en-GB').format(ids.map(this.name));
  }
}
