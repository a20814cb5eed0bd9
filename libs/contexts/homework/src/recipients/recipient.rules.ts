import type { Delivery } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files/rules';
import type { Fault, Transport } from '@chalkpost/mail/rules';
import type { Reader } from '@chalkpost/roster/rules';
import type { Map, Set } from 'immutable';
import type { Attempt } from '../hand-ins/attempts.rules';
import type {
  CancelReason,
  CorrectedPart,
  FullReview,
  HandInMetadata,
  Mailing,
  MailKind,
  ReplyText,
  ReviewFlags,
  Work,
} from '../instances/instance-events.rules';
import type { MarkSheet } from '../marking/mark-sheet.rules';
import type { StatusFacts } from './status.rules';

export interface HandIn extends HandInMetadata {
  /** Null once the person has been erased. */
  work: Work | null;
  /** What a reply replaced, in case the teacher finds that the reply was no hand-in. */
  replaced?: HandIn;
  /** The request to redo the work that a reply ended, likewise. */
  endedRedo?: FullReview & ReviewFlags;
}

export interface Reply {
  id: string;
  receivedAt: number;
  content: ReplyText | null;
  failedDmarc?: true;
  forwarded: boolean;
}

/** A message that a reader is still to be sent, with the revision and time of the event that called for it. */
export interface PendingMail {
  kind: MailKind;
  revision: number;
  at: number;
  /** It failed before, and has been asked for again. */
  again?: true;
  /** A changed mark waits a little, in case it changes again. If it changes back to `was`, nothing is sent. */
  notBefore?: number;
  was?: FullReview;
}

/** What became of the newest message of one kind to one reader. */
export interface LastMail extends Pick<Mailing, 'reader' | 'kind' | 'sequence' | 'linkGeneration'> {
  fault?: Fault;
}

export interface Recipient extends StatusFacts {
  /** What earlier mail may give as the due time. */
  formerlyDueAt?: number[];
  dueChangedAt?: number;
  /** The due time that they alone were given, by an extension or a request to redo. No correction takes it away. */
  grantedDueAt?: number;
  /** Those that came after they were given the homework. */
  corrections?: { revision: number; at: number; parts: CorrectedPart[]; wasDueAt?: number }[];
  /** The revision from which the last homework or correction that each reader got was written. */
  knowsAsOf?: Partial<Record<Reader, number>>;
  cancelReason?: CancelReason;
  /** The duplicates who were recipients too, until they were merged into this one. */
  duplicateIds?: string[];
  /** From when drafts were events. Newer ones are kept outside the log. */
  draft?: Work;
  /** The sizes of the files that those events named, by id. */
  draftedFiles?: Map<string, number>;
  /** The ids of the files that any hand-in or reply has named. */
  sentFiles?: Set<string>;
  /** What has been handed in by link since the teacher last reviewed it. */
  sinceReview?: BudgetUsed;
  /** Oldest first. The last is the one that `handIn` and `review` are about. */
  attempts: Attempt[];
  handIn?: HandIn;
  /** It stays after "please redo", until the work is handed in again. */
  review?: FullReview & ReviewFlags & { at: number; redo: boolean };
  sheet?: MarkSheet;
  /** A release has named them, and the review that returns their work is still to be appended. */
  isReleased?: boolean;
  /** Their returned work is being marked again. They may have seen the key, so they cannot change it. */
  isLocked?: boolean;
  replies: Reply[];

  /** When their homework first fell due to be mailed, and when it was last asked for again. */
  queuedAt: number;
  resentAt?: number;
  /** The due time that came before their homework could be mailed. Any other due time lets it go. */
  heldFor?: number;
  /** How many messages to the student have an outcome, which is also the sequence number of the next. */
  mailings: number;
  /** The last try at the homework mail itself. It has no transport if it failed. */
  mailed?: { at: number; sequence: number; linkGeneration: number; transport?: Transport };
  /** Some message to the student had no link, and asked for a reply. */
  askedForReply?: boolean;
  pendingMail: PendingMail[];
  /** When the student last had a message about it, other than the homework itself. */
  lastMessageAt?: number;

  /** The work is no longer owed, and the teacher has asked for the link to be sent again. */
  wantsLink?: boolean;
  /** The last `delivery` that was not `queued`. */
  formerDelivery?: Delivery;
  /** Of the kinds that are worth sending again, but for the student's homework mail, which is `mailed`. */
  lastMails?: LastMail[];
  /** The sequence number of the last message that was reported as delayed. */
  delayed?: number;
  /** As reader and sequence number. */
  bounces: string[];

  /** Like `mailings`, for the guardian. */
  copies: number;
  pendingCopies: PendingMail[];
}

/** All that a reply has put into the file store. */
export function storedFor(content: ReplyText | null): StoredFile[] {
  return content?.original ? [...content.files, content.original] : (content?.files ?? []);
}

export function newRecipient(dueDate: string, expectsWork: boolean, queuedAt: number): Recipient {
  return {
    progress: 'open',
    delivery: 'queued',
    dueAt: Date.parse(dueDate),
    expectsWork,
    attempts: [],
    replies: [],
    queuedAt,
    mailings: 0,
    pendingMail: [],
    bounces: [],
    copies: 0,
    pendingCopies: [],
  };
}

/** How much a student has sent, which `budget.rules.ts` limits. */
export interface BudgetUsed {
  times: number;
  characters: number;
}
