import { limits, USUAL_AUDITOR_DAYS } from '@chalkpost/contract';
import { auditorLinkStates, auditorUses, type AuditorLinkState, type AuditorUse } from '@chalkpost/domain';
import type { AuditorLinkView } from '@chalkpost/read-models';
import { ApiProperty } from '@nestjs/swagger';
import { Acknowledgement } from '../http/acknowledging';
import { CountField, TextField } from '../http/fields';
import { PageOf } from '../http/lists';
import { Shown } from '../http/shown';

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
  @Shown.id() id!: string;
  @ApiProperty() name!: string;
  @Shown.oneOf(auditorLinkStates) state!: AuditorLinkState;
  @Shown.textOrNull('Null once it has expired or was revoked.') url!: string | null;
  @Shown.time() createdAt!: Date;
  @Shown.time() expiresAt!: Date;
  @Shown.time('or null') revokedAt!: Date | null;
  @Shown.time('or null') lastUsedAt!: Date | null;
  @Shown.oneOf(auditorUses, 'or null') lastUse!: AuditorUse | null;
}

export class AuditorLinkPage extends PageOf(AuditorLink) {}

export class HeldAuditorLink {
  @Shown.id() id!: string;
  @ApiProperty() name!: string;
  @Shown.time() expiresAt!: Date;
}

export class HistoryAccess {
  @ApiProperty({ type: HeldAuditorLink, nullable: true, description: 'Null for the teacher.' })
  auditorLink!: HeldAuditorLink | null;
}
