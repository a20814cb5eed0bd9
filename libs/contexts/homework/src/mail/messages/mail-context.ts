import type { Brand, OpenAccount, Templates } from '@chalkpost/accounts';
import type { StoredFile } from '@chalkpost/files';
import type { Annotations } from '../../annotations/annotations.rules';
import type { AssignmentContent } from '../../assignments/assignment.rules';
import type { PreviousVersion } from '../../corrections/corrections.rules';
import type { Recipient } from '../../recipients/recipient.rules';
import type { MailId } from './mail-id';

/** All that a message about homework is written from. */
export interface MailContext {
  id: MailId;
  content: AssignmentContent;
  /** For a correction. */
  outdated?: PreviousVersion;
  /** It must have been through `shownToStudent`. */
  recipient: Pick<Recipient, 'progress' | 'dueAt' | 'mailed' | 'review'>;
  /** The ink, recordings and files that have been returned with the review. */
  annotations?: Annotations;
  maxScore?: number | null;
  timeZone: string;
  studentName: string;
  /** The student's or the guardian's. */
  address: string;
  /** Mail about somebody else goes there too. */
  sharesAddress?: boolean;
  teacher: OpenAccount;
  /** The templates and brand that apply under the price plan, which may be less than the teacher has saved. */
  templates?: Templates;
  brand?: Brand;
  /** Missing where the reader could not open them. */
  links?: { page: string; unsubscribe: string };
  /** Where a student's reply goes, if Chalkpost reads replies. */
  replyAddress?: string;
  /** The homework's files that travel with the message. The others are linked. */
  attached: StoredFile[];
  /** Writes it as releases without formulas did, to find its quote in a reply. */
  asTyped?: boolean;
  now: number;
}
