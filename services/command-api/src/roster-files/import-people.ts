import { randomUUID } from 'node:crypto';
import { Entitlements } from '@chalkpost/billing';
import {
  groupOf,
  identityOf,
  isImportUnfinished,
  nextPartOfImport,
  restOfImport,
  rosterStream,
  withKnownNames,
  withoutLapsedReservations,
  type PeopleList,
  type Roster,
  type RosterEvent,
} from '@chalkpost/domain';
import { rosterOf, START, Streams, type Origin, type Outcome, type Position } from '@chalkpost/event-store';
import { readRoster } from '@chalkpost/roster-files';
import { Clock } from '@chalkpost/runtime';
import { Command, CommandHandler } from '@nestjs/cqrs';
import type { ImportQuery, ImportReport } from './import.dto';

export interface Imported {
  report: ImportReport;
  /** Queries show the import once the projector has come this far. */
  position: Position;
}

export class ImportPeople extends Command<Imported> {
  constructor(
    readonly origin: Origin,
    readonly file: Buffer,
    readonly options: ImportQuery,
  ) {
    super();
  }
}

@CommandHandler(ImportPeople)
export class ImportPeopleHandler {
  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly clock: Clock,
  ) {}

  async execute({ origin, file, options }: ImportPeople): Promise<Imported> {
    const { teacher } = origin;
    const { dryRun, checkLimits = true, groupId } = options;
    const stored = await rosterOf(this.streams, teacher);
    const roster = withoutLapsedReservations(stored, this.clock.now());
    if (groupId) groupOf(roster, groupId);
    const { people, columns, ...read } = readRoster(file, options);
    const list = { people: withKnownNames(roster, people), groupId };

    const { events, position } = dryRun
      ? { events: checkLimits ? await this.rehearse(roster, list, teacher) : [], position: START }
      : await this.store(list, origin);
    const report = {
      ...read,
      ...groupChanges(events),
      columns: dryRun ? columns : columns.map((column) => ({ ...column, samples: [] })),
      people: list.people.map((person) => {
        const { fullName, email, groups, guardianEmail, unnamed = false } = person;
        return {
          fullName,
          email,
          groups,
          guardianEmail,
          unnamed,
          known: roster.personByIdentity.has(identityOf(person)),
        };
      }),
    };
    return { report, position };
  }

  private async rehearse(roster: Roster, list: PeopleList, teacher: string): Promise<RosterEvent[]> {
    return restOfImport(roster, list, { plan: await this.entitlements.planOf(teacher), newId: randomUUID });
  }

  /** Only the first part has the request's command id, so a repeat skips that one and goes on with what is left. */
  private async store(list: PeopleList, origin: Origin): Promise<Outcome<RosterEvent>> {
    const { teacher } = origin;
    const done = await this.storePart(list, origin, 0);
    while (isImportUnfinished(await rosterOf(this.streams, teacher), list)) {
      const added = done.events.filter(({ type }) => type === 'PersonAdded').length;
      const later = { ...origin, commandId: randomUUID(), requestDigest: undefined };
      const { events, position } = await this.storePart(list, later, added);
      done.events.push(...events);
      done.position = position;
      // The reservation has lapsed, and nothing was missing.
      if (events.length === 0) break;
    }
    return done;
  }

  private storePart(list: PeopleList, origin: Origin, addedSoFar: number): Promise<Outcome<RosterEvent>> {
    return this.streams.execute(rosterStream, origin.teacher, origin, async (roster, now) =>
      nextPartOfImport(withoutLapsedReservations(roster, now), list, {
        plan: await this.entitlements.planOf(origin.teacher),
        newId: randomUUID,
        addedSoFar,
      }),
    );
  }
}

function groupChanges(events: RosterEvent[]): Pick<ImportReport, 'newGroups' | 'newMemberships'> {
  return {
    newGroups: events.flatMap((event) => (event.type === 'GroupCreated' ? event.text.name : [])),
    newMemberships: events.flatMap((event) => (event.type === 'MemberJoined' ? event.data.personIds : []))
      .length,
  };
}
