import { randomUUID } from 'node:crypto';
import { Entitlements } from '@chalkpost/accounts';
import type { PricePlan } from '@chalkpost/contract';
import { derivedId, START, Streams, type Origin, type Position } from '@chalkpost/event-store';
import { Refusal, type Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { currentGroupOf } from '../archive/current.rules';
import { rosterOf } from '../roster/read-roster-stream';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { rosterStream } from '../roster/roster.rules';
import { readRoster } from './files/read-roster';
import type { Corrections } from './files/read-table';
import { withKnownNames, type PeopleList } from './import-list.rules';
import { matchPeople, type Matching } from './import-matching.rules';
import { isImportUnfinished, nextPartOfImport, refuseImportBeyond } from './import-parts.rules';
import { summarizeImport, type ImportSummary, type PreparedImport } from './import-summary';
import { withoutLapsedReservations } from './reservations.rules';
import { diffRoster, type RosterDiff } from './roster-diff.rules';

export interface ImportOptions extends Corrections {
  dryRun?: boolean;
  /** If false, a dry run reports on a list that exceeds the limits, so that the teacher can correct it. */
  checkLimits?: boolean;
  /** The digest of a dry run. The import is refused if it would now do anything else. */
  previewed?: string;
}

export type ImportChoices = Omit<PeopleList, 'people' | 'unread'>;

export interface ImportResult {
  report: ImportSummary & Omit<ReturnType<typeof readRoster>, 'people' | 'unread'>;
  /** Queries show the import once the projector has come this far. */
  position: Position;
}

export interface JoinContext {
  access: Access;
  plan: PricePlan;
  /** As it is before the events. */
  roster: Roster;
  now: number;
}

/** Adds the homework that people bring along to their new groups, which only a higher context knows. */
type CompleteJoins = (events: RosterEvent[], context: JoinContext) => Promise<RosterEvent[]>;

interface Outcome {
  changes: ImportSummary;
  position: Position;
}

/** Reads a file of people, and previews or stores its changes. A long list is stored in several parts. */
export class RosterImporter {
  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly clock: Clock,
    private readonly completeJoins: CompleteJoins,
  ) {}

  async run(
    origin: Origin,
    file: Buffer,
    options: ImportOptions,
    choices: ImportChoices,
  ): Promise<ImportResult> {
    const { dryRun, checkLimits = true, previewed } = options;
    const roster = await this.rosterOf(origin.workspace);
    if (choices.groupId) currentGroupOf(roster, choices.groupId);
    const { people, unread, columns, ...read } = readRoster(file, options);
    const list = { ...choices, people: withKnownNames(roster, people), unread };

    const { changes, position } = dryRun
      ? await this.preview(prepareImport(roster, list, origin), origin, checkLimits)
      : await this.store(list, origin, previewed);
    const shown = dryRun ? columns : columns.map((column) => ({ ...column, samples: [] }));
    return { report: { ...read, ...changes, columns: shown }, position };
  }

  private async preview(prepared: PreparedImport, access: Access, checkLimits: boolean): Promise<Outcome> {
    if (checkLimits) await this.withinLimits(prepared, access);
    const changes = summarizeImport(prepared);
    const people = changes.people.map((person) => (person.known ? person : { ...person, personId: null }));
    return { changes: { ...changes, people }, position: START };
  }

  /** Only the first part has the request's command id, so a repeat skips that one and goes on with what is left. */
  private async store(list: PeopleList, origin: Origin, previewed?: string): Promise<Outcome> {
    const { workspace: teacher } = origin;
    let first: { matching: Matching; changes: ImportSummary } | undefined;
    const done = await this.streams.executeAtHead(rosterStream, teacher, origin, async (stored, now) => {
      const prepared = prepareImport(withoutLapsedReservations(stored, now), list, origin);
      first = { matching: prepared.matching, changes: summarizeImport(prepared) };
      if (previewed && previewed !== first.changes.digest)
        throw new Refusal(
          'preview-outdated',
          'Your people or groups have changed since the preview. Check it again.',
        );
      return await this.nextPart(prepared, origin, []);
    });
    if (!first) {
      const rest = prepareImport(await this.rosterOf(teacher), list, origin);
      first = { matching: rest.matching, changes: summarizeImport(rest) };
    }

    const { matching, changes } = first;
    const earlier = [...done.events];
    let { position } = done;
    while (isImportUnfinished(await rosterOf(this.streams, teacher), list, matching)) {
      const later = { ...origin, commandId: randomUUID(), requestDigest: undefined };
      const part = await this.streams.executeAtHead(rosterStream, teacher, later, async (stored, now) =>
        this.nextPart(
          prepareImport(withoutLapsedReservations(stored, now), list, later, matching),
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
    prepared: PreparedImport,
    access: Access,
    earlier: RosterEvent[],
  ): Promise<RosterEvent[]> {
    return nextPartOfImport(prepared.roster, await this.withinLimits(prepared, access), earlier);
  }

  /** Returns the diff with the homework that those who move bring along. */
  private async withinLimits({ roster, diff }: PreparedImport, access: Access): Promise<RosterDiff> {
    const pricePlan = await this.entitlements.planOf(access.workspace);
    refuseImportBeyond(pricePlan, roster, diff);
    const context = { access, plan: pricePlan, roster, now: this.clock.now() };
    return { ...diff, events: await this.completeJoins(diff.events, context) };
  }

  private async rosterOf(teacher: string): Promise<Roster> {
    return withoutLapsedReservations(await rosterOf(this.streams, teacher), this.clock.now());
  }
}

/** Later parts keep the first one's matching, which is what the report tells, and the costly half of the work. */
function prepareImport(
  roster: Roster,
  list: PeopleList,
  origin: Origin,
  matching = matchPeople(roster, list),
): PreparedImport {
  let made = 0;
  const newId = (): string => derivedId(origin, `imported ${made++}`);
  return { roster, list, matching, diff: diffRoster(roster, list, matching, newId) };
}
