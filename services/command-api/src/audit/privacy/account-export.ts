import { accountOf, type OpenAccount } from '@chalkpost/accounts';
import { heldAttempts, heldRows, type StoredKind } from '@chalkpost/audit';
import { Streams } from '@chalkpost/event-store';
import { FileStore, type ZipEntry } from '@chalkpost/files';
import type { FileView } from '@chalkpost/homework';
import { toIso } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { History } from '../history/history';
import { fileEntries, type PlacedFile } from './file-entries';
import { jsonText } from './json-text';

const lists: StoredKind[] = [
  'people',
  'groups',
  'assignments',
  'plans',
  'runs',
  'instances',
  'recipients',
  'submissions',
  'replies',
  'mails',
];

/** A teacher's whole account. `docs/operators/privacy.md` describes it. */
@Injectable()
export class AccountExport {
  constructor(
    private readonly history: History,
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly clock: Clock,
  ) {}

  /** Refuses now, while the answer can still say why. */
  async open(teacher: string): Promise<AsyncIterable<ZipEntry>> {
    const lines = await this.history.export(teacher, 'teacher');
    return this.entries(teacher, await accountOf(this.streams, teacher), lines);
  }

  private async *entries(
    teacher: string,
    account: OpenAccount,
    lines: AsyncIterable<string>,
  ): AsyncIterable<ZipEntry> {
    const about = { format: 1, exportedAt: toIso(this.clock.now()), id: teacher, ...settingsOf(account) };
    yield { path: 'account.json', content: jsonText(about) };
    for (const kind of lists)
      yield { path: `${kind}.json`, content: jsonText(heldRows(this.history.sources.db, teacher, kind)) };
    yield { path: 'attempts.json', content: jsonText(heldAttempts(this.history.sources.db, teacher)) };
    yield { path: 'history.ndjson', content: lines };
    yield* fileEntries(this.store, this.filesOf(teacher));
  }

  private async *filesOf(teacher: string): AsyncIterable<PlacedFile> {
    for await (const file of heldRows<FileView & { fullName: string | null }>(
      this.history.sources.db,
      teacher,
      'files',
    ))
      yield {
        ...file,
        teacher,
        folders: file.fullName === null ? ['attachments'] : ['people', file.fullName],
      };
  }
}

/** Push subscriptions and the calendar feed's id stay out, since they help to reach what is private. */
function settingsOf({
  email,
  profile,
  preferences,
  templates,
  branding,
  comments,
  billing,
}: OpenAccount): object {
  return {
    email,
    ...profile,
    preferences,
    templates: { homework: templates.homework, reminder: templates.reminder },
    branding: branding.brand,
    savedComments: [...comments.values()],
    billing,
  };
}
