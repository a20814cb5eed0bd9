import { randomUUID } from 'node:crypto';
import { Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Database } from '@chalkpost/database';
import { derivedId, START, Streams, type Origin, type Position } from '@chalkpost/event-store';
import {
  groupOf,
  isImportUnfinished,
  matchPeople,
  nextPartOfImport,
  planImport,
  readRoster,
  refuseImportBeyond,
  rosterOf,
  rosterStream,
  withKnownNames,
  withoutLapsedReservations,
  type ImportPlan,
  type Matching,
  type PeopleList,
  type Roster,
  type RosterEvent,
} from '@chalkpost/roster';
import { Refusal, type Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { Joinings } from '../groups/joinings';
import { changesOf, type Rehearsal } from './import-changes';
import type { ImportChanges, ImportReport } from './import-report.dto';
import type { ImportQuery } from './import.dto';

export interface Imported {
  report: ImportReport;
  /** Queries show the import once the projector has come this far. */
  position: Position;
}

export class ImportPeople extends Command<Imported> {
  constructor(
    readonly origin: Origin,
    readonly input: { file: Buffer; options: ImportQuery },
  ) {
    super();
  }
}

interface Outcome {
  changes: ImportChanges;
  position: Position;
}

@CommandHandler(ImportPeople)
export class ImportPeopleHandler {
  private readonly joinings: Joinings;

  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly clock: Clock,
    ledger: UsageLedger,
    database: Database,
  ) {
    this.joinings = new Joinings(streams, ledger, database.sql);
  }

  async execute({ origin, input: { file, options } }: ImportPeople): Promise<Imported> {
    const { dryRun, checkLimits = true, previewed, groupId } = options;
    const roster = await this.rosterOf(origin.workspace);
    if (groupId) groupOf(roster, groupId);
    const { people, unread, columns, ...read } = readRoster(file, options);
    const list = { ...choicesIn(options), people: withKnownNames(roster, people), unread };

    const { changes, position } = dryRun
      ? await this.preview(rehearse(roster, list, origin), origin, checkLimits)
      : await this.store(list, origin, previewed);
    const shown = dryRun ? columns : columns.map((column) => ({ ...column, samples: [] }));
    return { report: { ...read, ...changes, columns: shown }, position };
  }

  private async preview(rehearsal: Rehearsal, access: Access, checkLimits: boolean): Promise<Outcome> {
    if (checkLimits) await this.withinLimits(rehearsal, access);
    const changes = changesOf(rehearsal);
    const people = changes.people.map((person) => (person.known ? person : { ...person, personId: null }));
    return { changes: { ...changes, people }, position: START };
  }

  /** Only the first part has the request's command id, so a repeat skips that one and goes on with what is left. */
  private async store(list: PeopleList, origin: Origin, previewed?: string): Promise<Outcome> {
    const { workspace: teacher } = origin;
    let first: { matching: Matching; changes: ImportChanges } | undefined;
    const done = await this.streams.executeAtHead(rosterStream, teacher, origin, async (stored, now) => {
      const rehearsal = rehearse(withoutLapsedReservations(stored, now), list, origin);
      first = { matching: rehearsal.matching, changes: changesOf(rehearsal) };
      if (previewed && previewed !== first.changes.digest)
        throw new Refusal(
          'preview-outdated',
          'Your people or groups have changed since the preview. Check it again.',
        );
      return await this.nextPart(rehearsal, origin, []);
    });
    if (!first) {
      const rest = rehearse(await this.rosterOf(teacher), list, origin);
      first = { matching: rest.matching, changes: changesOf(rest) };
    }

    const { matching, changes } = first;
    const earlier = [...done.events];
    let { position } = done;
    while (isImportUnfinished(await rosterOf(this.streams, teacher), list, matching)) {
      const later = { ...origin, commandId: randomUUID(), requestDigest: undefined };
      const part = await this.streams.executeAtHead(rosterStream, teacher, later, async (stored, now) =>
        this.nextPart(
          rehearse(withoutLapsedReservations(stored, now), list, later, matching),
          origin,
          earlier,
        ),
      );
      // The reservation has lapsed, and nothing was missing.
      if (part.events.length === 0) break;
      earlier.push(...part.events);
      position = part.position;
    }
    return { changes, position };
  }

  private async nextPart(
    rehearsal: Rehearsal,
    access: Access,
    earlier: RosterEvent[],
  ): Promise<RosterEvent[]> {
    return nextPartOfImport(rehearsal.roster, await this.withinLimits(rehearsal, access), earlier);
  }

  /** Gives the plan with the homework that those who move bring along. */
  private async withinLimits({ roster, plan }: Rehearsal, access: Access): Promise<ImportPlan> {
    const pricePlan = await this.entitlements.planOf(access.workspace);
    refuseImportBeyond(pricePlan, roster, plan);
    const context = { access, plan: pricePlan, roster, now: this.clock.now() };
    return { ...plan, events: await this.joinings.complete(plan.events, context) };
  }

  private async rosterOf(teacher: string): Promise<Roster> {
    return withoutLapsedReservations(await rosterOf(this.streams, teacher), this.clock.now());
  }
}

/** Later parts keep the first one's matching, which is what the report tells, and the costly half of the work. */
function rehearse(
  roster: Roster,
  list: PeopleList,
  origin: Origin,
  matching = matchPeople(roster, list),
): Rehearsal {
  let made = 0;
  const newId = (): string => derivedId(origin, `imported ${made++}`);
  return { roster, list, matching, plan: planImport(roster, list, matching, newId) };
}

function choicesIn(options: ImportQuery): Omit<PeopleList, 'people'> {
  const { mode, groupId, sendOpenHomework, same = [], different = [], except } = options;
  const verdicts = new Map<number, string | null>(different.map((entry) => [Number(entry), null]));
  for (const [entry, personId = null] of same.map((pair) => pair.split('.')))
    verdicts.set(Number(entry), personId);
  return { mode, groupId, sendOpenHomework, verdicts, except: new Set(except) };
}
