import { buffer } from 'node:stream/consumers';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { FileStore } from '@chalkpost/files';
import { getOriginal } from '@chalkpost/homework';
import { hidePersonalLinks, readWholeMessage } from '@chalkpost/incoming-mail';
import { mapStrings, NotFound } from '@chalkpost/rules';
import { QueryHandler } from '@nestjs/cqrs';
import { AccessQuery } from '../../cqrs/messages';
import type { OriginalText } from './mails.dto';

export class ReadOriginal extends AccessQuery<string, OriginalText> {}

@QueryHandler(ReadOriginal)
export class ReadOriginalHandler {
  constructor(
    private readonly database: Database,
    private readonly store: FileStore,
    private readonly settings: Settings,
  ) {}

  async execute({ access, input: id }: ReadOriginal): Promise<OriginalText> {
    // Its gaps hold only files, whose names are enough here.
    const content = await this.store.open(await getOriginal(this.database.sql, access, id));
    if (!content) throw new NotFound('Message');
    // Nearly every reply quotes the student's link, and a screen may be shown to a class.
    const hide = (text: string): string => hidePersonalLinks(text, this.settings.publicUrl);
    return mapStrings(await readWholeMessage(await buffer(content)), hide);
  }
}
