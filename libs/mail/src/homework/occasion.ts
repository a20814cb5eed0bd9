import type {
  AssignmentContent,
  Brand,
  OpenAccount,
  Outdated,
  Recipient,
  StoredFile,
  Templates,
} from '@chalkpost/domain';
import type { MailId } from './mail-id';

/** All that a message about homework is written from. */
export interface Occasion {
  id: MailId;
  content: AssignmentContent;
  /** For a correction. */
  outdated?: Outdated;
  recipient: Pick<Recipient, 'progress' | 'dueAt' | 'mailed' | 'review'>;
  timeZone: string;
  studentName: string;
  /** The student's or the guardian's. */
  address: string;
  /** Mail about somebody else goes there too. */
  sharesAddress?: boolean;
  teacher: OpenAccount;
  /** These two are what applies, which may be less than the teacher has saved. */
  templates?: Templates;
  brand?: Brand;
  /** Missing where the reader could not open them. */
  links?: { page: string; unsubscribe: string };
  /** Where a student's reply goes, if Chalkpost reads replies. */
  replyAddress?: string;
  /** The homework's files that travel with the message. The others are linked. */
  attached: StoredFile[];
  now: number;
}
