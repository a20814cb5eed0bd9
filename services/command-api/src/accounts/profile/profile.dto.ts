import type { Profile as ProfileFields, ProfileView } from '@chalkpost/accounts';
import { limits } from '@chalkpost/contract';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';

class WholeProfile implements ProfileFields {
  @TextField('Name', limits.name, { missing: 'Name cannot be empty' })
  fullName!: string;

  @TextField('Email display name', limits.name, {
    presence: 'clearable',
    description: 'The sender’s name on mail. Blank means the full name.',
  })
  displayName!: string | null;

  @TextField('Time zone', limits.name, { description: 'An IANA name, such as Europe/Helsinki.' })
  timeZone!: string;
}

export class ProfileChanges extends PartialType(WholeProfile, { skipNullProperties: false }) {}

export class Profile implements ProfileView {
  @ResponseField.id() id!: string;
  @ApiProperty() email!: string;
  @ApiProperty() fullName!: string;
  @ResponseField.textOrNull() displayName!: string | null;
  @ApiProperty() timeZone!: string;
  @ResponseField.time() createdAt!: Date;
}
