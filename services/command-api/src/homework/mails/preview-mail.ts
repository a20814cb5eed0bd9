import { accountOf, Entitlements, personalizationOf } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import { audienceOf } from '@chalkpost/homework';
import {
  groupOf,
  isSharedAddress,
  personOf,
  rosterOf,
  type PersonDetails,
  type Roster,
} from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { QueryHandler } from '@nestjs/cqrs';
import { AccessQuery } from '../../cqrs/messages';
import { contentToSend } from '../instances/content-to-send';
import { readLogo } from '../templates/logos';
import type { MailPreview, PreviewRequest } from './mails.dto';
import { showMail } from './show-mail';

export class PreviewMail extends AccessQuery<PreviewRequest, MailPreview> {}

/** It stores and sends nothing. */
@QueryHandler(PreviewMail)
export class PreviewMailHandler {
  constructor(
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async execute({ access, input }: PreviewMail): Promise<MailPreview> {
    const { streams, settings } = this;
    const content = await contentToSend(input, streams, access.workspace, settings);
    const teacher = await accountOf(streams, access.workspace);
    const roster = await rosterOf(streams, access.workspace);
    const student = firstReader(input, roster);
    const { templates, brand } = personalizationOf(teacher, this.entitlements.planFor(teacher));
    return showMail(
      {
        kind: 'homework',
        content,
        student,
        sharesAddress: student && isSharedAddress(roster, student.email),
        dueDate: input.dueDate,
        teacher,
        templates,
        brand,
        picture: await readLogo(this.store, access.workspace, brand.logo?.id),
        now: this.clock.now(),
      },
      settings,
    );
  }
}

function firstReader(input: PreviewRequest, roster: Roster): PersonDetails | undefined {
  const groupIds = input.groupId ? [input.groupId] : (input.groupIds ?? []);
  for (const id of groupIds) groupOf(roster, id);
  const personId = input.personId ?? audienceOf({ personId: null, groupIds }, roster)[0];
  return personId ? personOf(roster, personId).details : undefined;
}
