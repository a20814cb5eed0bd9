import type { Delivery } from '@chalkpost/contract';
import type { Fault } from '@chalkpost/mail';
import type { Projected } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { sql } from 'kysely';
import type { InstanceEvent } from '../instances/instance-events.rules';

/** The columns of a recipient that say what became of their feedback, and of homework that was queued again. */
export interface MailColumns {
  /** The last `delivery` that was not `queued`, and the last `sentAt`. */
  formerDelivery: Delivery | null;
  formerlySentAt: string | null;
  /** The work is closed, and the teacher has asked for its link to be sent again. */
  wantsLink: boolean;
  /** Of the student's mail with their present feedback. */
  feedbackSequence: number | null;
  feedbackFault: Fault | null;
  feedbackDetail: string | null;
}

export const mailColumns = `former_delivery text, formerly_sent_at timestamptz, wants_link boolean,
  feedback_sequence integer, feedback_fault text, feedback_detail text`;

const noFeedbackMail = { feedbackSequence: null, feedbackFault: null, feedbackDetail: null };

export const nothingMailed: MailColumns = {
  formerDelivery: null,
  formerlySentAt: null,
  wantsLink: false,
  ...noFeedbackMail,
};

/** What an event changes in these columns, given what it changes in the others. */
export function mailChangedBy(
  event: Projected<InstanceEvent | RosterEvent>,
  { delivery, sentAt }: { delivery?: Delivery; sentAt?: string | null } = {},
): Partial<MailColumns> {
  return {
    ...(delivery && delivery !== 'queued' && { formerDelivery: delivery }),
    ...(sentAt && { formerlySentAt: sentAt }),
    ...feedbackChangedBy(event),
  };
}

function feedbackChangedBy(event: Projected<InstanceEvent | RosterEvent>): Partial<MailColumns> | undefined {
  switch (event.type) {
    case 'WorkSubmitted':
    case 'WorkReviewed':
    case 'WorkReopened':
      return noFeedbackMail;
    case 'RedeliveryRequested':
      return isStudentsFeedback(event.data) ? noFeedbackMail : undefined;
    case 'EmailSent':
    case 'EmailFailed': {
      // The homework mail has the feedback too.
      if (event.type === 'EmailSent' && event.data.reader === 'student' && event.data.kind === 'homework')
        return noFeedbackMail;
      if (!isStudentsFeedback(event.data)) return undefined;
      const mailed = { ...noFeedbackMail, feedbackSequence: event.data.sequence };
      return event.type === 'EmailFailed' && event.data.fault !== 'unsubscribed'
        ? { ...mailed, feedbackFault: event.data.fault, feedbackDetail: event.personal?.reply ?? null }
        : mailed;
    }
  }
}

export function isStudentsFeedback({ reader, kind }: { reader: string; kind: string }): boolean {
  return reader === 'student' && kind === 'feedback';
}

/** The rule `settledDeliveryIn`, for a row of the recipients. */
export const settledDeliveryIn = `case
  when delivery = 'queued' and progress <> 'open' and not (wants_link and progress <> 'canceled')
  then coalesce(former_delivery, 'withdrawn') else delivery end`;

export const feedbackFailed = sql`(feedback_fault is not null and progress <> 'canceled')`;
