import { getProfile } from '@chalkpost/accounts';
import { Streams, type Position } from '@chalkpost/event-store';
import { asWhole, FileStore, type ZipEntry } from '@chalkpost/files';
import { Drafts, type ReplyText } from '@chalkpost/homework';
import { requireOwn } from '@chalkpost/roster';
import { toIso, type Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { HistoryReader } from '../history/history-reader';
import { historyOfPerson, type OwnEvent } from '../history/person-history';
import { withoutNotes } from '../history/without-notes';
import { OwnAnnotations } from './download-annotations';
import { heldAttempts } from './download-attempts';
import { heldOnPerson } from './download-rows';
import { fileEntries, type PlacedFile } from './file-entries';
import { jsonText } from './json-text';
import { asReturned } from './returned-marks';

/** All that is held on one person, for that person. `docs/operators/privacy.md` describes it. */
@Injectable()
export class PersonExport {
  constructor(
    private readonly history: HistoryReader,
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly drafts: Drafts,
    private readonly clock: Clock,
  ) {}

  /** Refuses before the download starts, while the response can still say why. */
  async open(
    access: Access,
    personId: string,
    { includeNotes = false }: { includeNotes?: boolean },
  ): Promise<AsyncIterable<ZipEntry>> {
    const upTo = await this.history.fixHead();
    await requireOwn(this.history.sources.db, access, { personId });
    return this.entries(access, personId, upTo, includeNotes);
  }

  private async *entries(
    access: Access,
    personId: string,
    upTo: Position,
    includeNotes: boolean,
  ): AsyncIterable<ZipEntry> {
    const { sources } = this.history;
    const { db } = sources;
    const { fullName, email } = await getProfile(db, access);
    const shown = <Details>(details: Details): Details => (includeNotes ? details : withoutNotes(details));
    const entries: { id: string }[] = [];
    for await (const row of heldOnPerson(db, access, 'people', personId)) entries.push(shown(row));

    // Old drafts and dismissed hand-ins are in no read table, so only the events name every file.
    const files = new Map<string, PlacedFile>();
    const annotations = new OwnAnnotations(this.streams, access.workspace, personId);
    async function* history(): AsyncIterable<OwnEvent> {
      for await (const event of historyOfPerson(sources, access, { personId, upTo })) {
        const { files: sent = [], original } = (event.personal ?? {}) as Partial<ReplyText>;
        const named = original ? [...sent, asWhole(original)] : sent;
        const sender = (event.data as { personId?: string }).personId;
        for (const file of named)
          files.set(file.id, { personId: sender, ...file, teacher: access.workspace, folders: [] });
        yield annotations.withoutInk({ ...event, personal: shown(event.personal) });
      }
    }

    const stored = entries.map(({ id }) => [id, this.drafts.ofPerson(access, id)] as const);
    async function* drafts(): AsyncIterable<object> {
      for (const [id, ownDrafts] of stored)
        for await (const draft of ownDrafts) {
          for (const file of draft.files)
            files.set(file.id, { personId: id, ...file, teacher: access.workspace, folders: [] });
          yield draft;
        }
    }

    const content = jsonText({
      format: 1,
      exportedAt: toIso(this.clock.now()),
      teacher: { fullName, email },
      person: entries.find(({ id }) => id === personId),
      doubles: entries.filter(({ id }) => id !== personId),
      recipients: asReturned(heldOnPerson(db, access, 'recipients', personId)),
      worksheets: heldOnPerson(db, access, 'worksheets', personId),
      submissions: asReturned(heldOnPerson(db, access, 'submissions', personId)),
      attempts: heldAttempts(db, access, personId),
      replies: heldOnPerson(db, access, 'replies', personId),
      mails: heldOnPerson(db, access, 'mails', personId),
      history: history(),
      annotations: annotations.returned(files),
      drafts: drafts(),
    });
    yield { path: 'person.json', content };
    yield* fileEntries(this.store, files.values());
  }
}
