import type { Sql } from '@chalkpost/database';
import { parseStreamName, type Streams } from '@chalkpost/event-store';
import {
  annotationEvents,
  annotationStream,
  instanceStream,
  mergedRecipientId,
  readReturnedAnnotations,
  shownToStudent,
  type Annotations,
  type WorkId,
} from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { findAnnotationStreams } from '../history/annotation-queries';
import type { OwnEvent } from '../history/person-history';
import type { PlacedFile } from './file-entries';

/** For the account's download. */
export async function* allAnnotations(db: Sql, streams: Streams, access: Access): AsyncIterable<object> {
  for (const stream of await findAnnotationStreams(db, access)) {
    const { of, pages, files } = await streams.read(
      annotationStream,
      parseStreamName(stream).id,
      access.workspace,
    );
    if (pages.length + files.length > 0) yield { ...of, pages, files };
  }
}

/** For a person's export, which holds what their page shows and nothing that has not been returned. */
export class OwnAnnotations {
  private readonly instanceIds = new Set<string>();

  constructor(
    private readonly streams: Streams,
    private readonly teacher: string,
    private readonly personId: string,
  ) {}

  /** Give it each event of the person's history, before `returned` is read. */
  withoutInk(event: OwnEvent): OwnEvent {
    if (!Object.hasOwn(annotationEvents, event.type)) return event;
    this.instanceIds.add((event.data as WorkId).instanceId);
    return { ...event, personal: undefined };
  }

  /** Adds the pictures, recordings and files that it names to `files`. */
  async *returned(files: Map<string, PlacedFile>): AsyncIterable<Annotations & { instanceId: string }> {
    const { streams, teacher } = this;
    for (const instanceId of this.instanceIds) {
      const { recipients } = await streams.read(instanceStream, instanceId, teacher);
      const personId = mergedRecipientId(recipients, this.personId);
      const recipient = recipients.get(personId);
      if (!recipient) continue;
      const own = await readReturnedAnnotations(
        streams,
        { teacher, instanceId, personId },
        shownToStudent(recipient),
      );
      const named = [...own.pages.flatMap(({ picture }) => picture?.file ?? []), ...own.files];
      for (const file of named) files.set(file.id, { ...file, teacher, folders: ['feedback'] });
      if (named.length > 0) yield { instanceId, ...own };
    }
  }
}
