import type { Preferences as PreferenceFields, PushSubscription } from '@chalkpost/accounts';
import { ApiProperty } from '@nestjs/swagger';
import { FlagField, TextField } from '../../http/fields';

const LONGEST_ENDPOINT = 2_000;
const LONGEST_KEY = 100;

export class Preferences implements PreferenceFields {
  @ApiProperty() emailNotifications!: boolean;
  @ApiProperty() pushNotifications!: boolean;
  @ApiProperty() weeklyReports!: boolean;
  @ApiProperty() betaFeatures!: boolean;
}

export class PreferenceChanges implements Partial<PreferenceFields> {
  @FlagField('One mail for the hand-ins of 20 minutes.')
  emailNotifications?: boolean;

  @FlagField('A push about hand-ins, to each browser that has subscribed.')
  pushNotifications?: boolean;

  @FlagField('A mail on Mondays at 08:00.')
  weeklyReports?: boolean;

  @FlagField('Whether the beta toggle starts on.')
  betaFeatures?: boolean;
}

export class NewPushSubscription implements PushSubscription {
  @TextField('endpoint', LONGEST_ENDPOINT, {
    description: 'On the push service of Google, Mozilla, Apple or Microsoft.',
  })
  endpoint!: string;

  @TextField('p256dh', LONGEST_KEY, { description: 'The browser’s public key, in base64url.' })
  p256dh!: string;

  @TextField('auth', LONGEST_KEY, { description: 'The browser’s secret, in base64url.' })
  auth!: string;
}

export class PushStatus {
  @ApiProperty({ description: 'The `applicationServerKey` to subscribe with, in base64url.' })
  publicKey!: string;
  @ApiProperty({ description: 'Whether this session has a subscription.' }) subscribed!: boolean;
}
