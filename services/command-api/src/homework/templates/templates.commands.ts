import {
  accountStream,
  Entitlements,
  openedAccount,
  requireFeature,
  saveBranding,
  saveTemplates,
  templateKinds,
} from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import { logoFromUpload } from '@chalkpost/homework';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { refuseChanged, type Condition } from '../../http/versions';
import { brandingVersion, templatesVersion } from './template-versions';
import type { BrandingChanges, TemplateChanges } from './templates.dto';

export class SaveTemplates extends StreamCommand<TemplateChanges & Condition> {}
export class SaveBranding extends StreamCommand<BrandingChanges & Condition> {}

@CommandHandler(SaveTemplates)
class SaveTemplatesHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
  ) {
    super(streams);
  }

  async execute({ origin, input }: SaveTemplates): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, (state) => {
      const account = openedAccount(state);
      if (templateKinds.some((kind) => setsAnything(input[kind])))
        requireFeature(this.entitlements.planFor(account), 'templates');
      refuseChanged(input.ifMatch, 'A template', () => templatesVersion(account.templates));
      return saveTemplates(account.templates, input);
    });
  }
}

@CommandHandler(SaveBranding)
class SaveBrandingHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly store: FileStore,
    private readonly entitlements: Entitlements,
  ) {
    super(streams);
  }

  async execute({ origin, input }: SaveBranding): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    const { color, logoId, ifMatch } = input;
    const logo =
      typeof logoId === 'string'
        ? (await logoFromUpload(this.streams, this.store, teacher, logoId)).logo
        : logoId;
    return this.decide(accountStream, teacher, origin, (state) => {
      const account = openedAccount(state);
      if (setsAnything({ color, logoId })) requireFeature(this.entitlements.planFor(account), 'branding');
      const { brand } = account.branding;
      refuseChanged(ifMatch, 'Your branding', () =>
        brandingVersion({ color: brand.color, logoId: brand.logo?.id ?? null }),
      );
      return saveBranding(account.branding, { color, logo });
    });
  }
}

/** Emptying fields needs no paid feature, so that a teacher whose price plan has lapsed can still remove what is theirs. */
function setsAnything(changes?: object): boolean {
  return Object.values(changes ?? {}).some(Boolean);
}

export const commandHandlers = [SaveTemplatesHandler, SaveBrandingHandler];
