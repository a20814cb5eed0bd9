import { Entitlements } from '@chalkpost/accounts';
import { Streams, type Origin } from '@chalkpost/event-store';
import { GroupJoins } from '@chalkpost/homework';
import { RosterImporter, type ImportChoices, type ImportResult } from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { Command, CommandHandler } from '@nestjs/cqrs';
import type { ImportQuery } from './import.dto';

export class ImportPeople extends Command<ImportResult> {
  constructor(
    readonly origin: Origin,
    readonly input: { file: Buffer; options: ImportQuery },
  ) {
    super();
  }
}

@CommandHandler(ImportPeople)
export class ImportPeopleHandler {
  private readonly importer: RosterImporter;

  constructor(streams: Streams, entitlements: Entitlements, clock: Clock, joins: GroupJoins) {
    this.importer = new RosterImporter(streams, entitlements, clock, (events, context) =>
      joins.complete(events, context),
    );
  }

  execute({ origin, input: { file, options } }: ImportPeople): Promise<ImportResult> {
    return this.importer.run(origin, file, options, choicesIn(options));
  }
}

function choicesIn(options: ImportQuery): ImportChoices {
  const { mode, groupId, sendOpenHomework, same = [], different = [], except } = options;
  const chosenMatches = new Map<number, string | null>(different.map((entry) => [Number(entry), null]));
  for (const [entry, personId = null] of same.map((pair) => pair.split('.')))
    chosenMatches.set(Number(entry), personId);
  return { mode, groupId, sendOpenHomework, chosenMatches, except: new Set(except) };
}
