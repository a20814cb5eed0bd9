import { limits } from '@chalkpost/contract';
import { IdListField } from '../../http/fields';

export class SomeRecipients {
  @IdListField('Recipient', limits.recipients, 'Only for these, such as one group’s. For all unless set.')
  personIds?: string[];
}
