import { deliveries, recipientStatuses, type Delivery, type RecipientStatus } from '@chalkpost/domain';
import type { RecipientView } from '@chalkpost/read-models';
import { ApiProperty } from '@nestjs/swagger';
import { PageOf } from '../http/lists';
import { Shown } from '../http/shown';

export class Recipient implements RecipientView {
  @Shown.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @Shown.oneOf(recipientStatuses) status!: RecipientStatus;
  @Shown.time() dueDate!: Date;
  @Shown.oneOf(deliveries) delivery!: Delivery;
  @Shown.textOrNull('Why the mail was not delivered.') deliveryDetail!: string | null;
  @Shown.time('or null') sentAt!: Date | null;
  @Shown.time('or null') submittedAt!: Date | null;
  @ApiProperty({ description: 'Whether the newest hand-in came after the due time.' }) late!: boolean;
}

export class RecipientPage extends PageOf(Recipient) {}
