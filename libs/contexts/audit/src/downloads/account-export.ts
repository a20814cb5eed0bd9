import { accountOf, type OpenAccount } from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import { FileStore, type ZipEntry } from '@chalkpost/files';
import { toIso, type Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { HistoryReader } from '../history/history-reader';
import { allAnnotations } from './download-annotations';
import { heldAttempts } from './download-attempts';
import { allMarks, withMarkSchemes } from './download-marks';
import { heldRows, type StoredKind } from './download-rows';
import { fileEntries, type PlacedFile } from './file-entries';
import { jsonText } from './json-text';

const lists: StoredKind[] = [
  'people',
  'groups',
  'plans',
  'runs',
  'recipients',
  'submissions',
  'replies',
  'mails',
];

/** A teacher's whole account. `docs/operators/privacy.md` describes it. */
@Injectable()
export class AccountExport {
  constructor(
    private readonly history: HistoryReader,
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly clock: Clock,
  ) {}

  /** Refuses before the download starts, while the response can still say why. */
  async open(access: Access): Promise<AsyncIterable<ZipEntry>> {
    const lines = await this.history.export(access);
    return this.entries(access, await accountOf(this.streams, access.workspace), lines);
  }

  private async *entries(
    access: Access,
    account: OpenAccount,
    lines: AsyncIterable<string>,
  ): AsyncIterable<ZipEntry> {
    const about = {
      format: 1,
      exportedAt: toIso(this.clock.now()),
      id: access.workspace,
      ...settingsOf(account),
    };
    yield { path: 'account.json', content: jsonText(about) };
    for (const kind of lists)
      yield { path: `${kind}.json`, content: jsonText(heldRows(this.history.sources.db, access, kind)) };
    for (const kind of ['assignments', 'instances'] as const)
      yield {
        path: `${kind}.json`,
        content: jsonText(withMarkSchemes(this.history.sources.db, access, kind)),
      };
    yield { path: 'marks.json', content: jsonText(allMarks(this.history.sources.db, access)) };
    yield { path: 'attempts.json', content: jsonText(heldAttempts(this.history.sources.db, access)) };
    yield {
      path: 'annotations.json',
      content: jsonText(allAnnotations(this.history.sources.db, this.streams, access)),
    };
    yield { path: 'history.ndjson', content: lines };
    yield* fileEntries(this.store, this.filesOf(access));
  }

  private async *filesOf(access: Access): AsyncIterable<PlacedFile> {
    for await (const file of heldRows(this.history.sources.db, access, 'files'))
      yield {
        ...file,
        teacher: access.workspace,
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
  rubrics,
  billing,
}: OpenAccount): object {
  return {
    email,
    ...profile,
    preferences,
    templates: { homework: templates.homework, reminder: templates.reminder },
    branding: branding.brand,
    savedComments: [...comments.values()],
    savedRubrics: [...rubrics.values()],
    billing,
  };
}
