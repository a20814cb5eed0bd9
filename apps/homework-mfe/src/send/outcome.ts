import { ApiError, statusOf, type RecipientPreview } from '@chalkpost/api-client';
import { runAddress } from '@chalkpost/contract';
import type { Batch, Outcome } from './batch';
import type { Choices } from './choices';
import { idsIn, nameAudiences } from './sendings';

export interface Report {
  sent?: string;
  /** One for each reason. */
  refusals: Error[];
}

export function reportOn({ batch, refused }: Outcome, recipients: RecipientPreview): Report {
  const reasons = new Map(refused.map(({ error }) => [error.message, statusOf(error) ?? 400]));
  return {
    sent: describeSent(batch, recipients),
    refusals: [...reasons].map(([reason, status]) => {
      const sendings = refused.filter(({ error }) => error.message === reason).map(({ sending }) => sending);
      return new ApiError(status, {
        detail: `Not sent to ${nameAudiences(sendings, recipients)}. ${reason}`,
      });
    }),
  };
}

/** Nothing, while no sending is confirmed. */
export function describeSent(
  { title, subject, sendings }: Batch,
  recipients: RecipientPreview,
): string | undefined {
  const sent = sendings.filter(({ id }) => id);
  const terms = sent[0]?.terms;
  if (!terms) return undefined;
  const whom = nameAudiences(sent, recipients);
  if ('planId' in subject) return `“${title}” is assigned to ${whom}`;
  if ('weekdays' in terms) return `“${title}” repeats weekly for ${whom}`;
  return `“${title}” is ${'scheduledSendDate' in terms ? 'scheduled for' : 'on its way to'} ${whom}`;
}

/** Only those who were refused stay chosen, with the homework as it is now stored. So a retry repeats nothing. */
export function choicesLeft({ batch: { subject }, refused }: Outcome): Partial<Choices> {
  const sendings = refused.map(({ sending }) => sending);
  return {
    ...('assignmentId' in subject && { picked: { kind: 'homework', id: subject.assignmentId } }),
    ...('planId' in subject && { picked: { kind: 'plan', id: subject.planId } }),
    groups: sendings.flatMap(({ audience: { groupIds = [] }, terms }) =>
      groupIds.map((id) => ({ id, due: 'dueDate' in terms ? terms.dueDate.slice(0, 10) : undefined })),
    ),
    personIds: idsIn(sendings).personIds,
  };
}

export function addressAfter({ sendings: [first, second] }: Batch): string {
  return first?.id && !second && 'startDate' in first.terms ? runAddress(first.id) : '/';
}
