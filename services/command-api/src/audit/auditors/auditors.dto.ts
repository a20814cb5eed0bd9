import {
  auditorLinkStates,
  auditorUses,
  type AuditorLinkState,
  type AuditorLinkView,
  type AuditorUse,
} from '@chalkpost/audit';
import { limits, USUAL_AUDITOR_DAYS } from '@chalkpost/contract';
import { ApiProperty } from '@nestjs/swagger';
import { Acknowledgement } from '../../http/command-routes';
import { CountField, TextField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class NewAuditorLink {
  @TextField('Name', limits.name, { description: 'Who it is for. The history names them by this.' })
  name!: string;

  @CountField(limits.auditorDays, `${USUAL_AUDITOR_DAYS} unless given.`)
  expiresInDays?: number;
}

export class GrantedAuditorLink extends Acknowledgement {
  @ApiProperty({ description: 'What follows its `#` is the token, for `Authorization: Bearer`.' })
  url!: string;
}

export class AuditorLink implements AuditorLinkView {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ResponseField.oneOf(auditorLinkStates) state!: AuditorLinkState;
  @ResponseField.textOrNull('Null once it has expired or was revoked.') url!: string | null;
  @ResponseField.time() createdAt!: Date;
  @ResponseField.time() expiresAt!: Date;
  @ResponseField.time('or null') revokedAt!: Date | null;
  @ResponseField.time('or null') lastUsedAt!: Date | null;
  @ResponseField.oneOf(auditorUses, 'or null') lastUse!: AuditorUse | null;
}

export class AuditorLinkPage extends PageOf(AuditorLink) {}

export class HeldAuditorLink {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ResponseField.time() expiresAt!: Date;
}

export class HistoryAccess {
  @ApiProperty({ type: HeldAuditorLink, nullable: true, description: 'Null for the teacher.' })
  auditorLink!: HeldAuditorLink | null;
}
