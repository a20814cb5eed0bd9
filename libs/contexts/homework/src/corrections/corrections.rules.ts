import type { Reader } from '@chalkpost/roster/rules';
import type { AssignmentContent } from '../assignments/assignment.rules';
import { correctedParts, type CorrectedPart } from '../instances/instance-events.rules';
import { recipientOf, sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { partsThatDiffer } from './correct.rules';

/** What a reader was last mailed, where that is no longer so. */
export interface PreviousVersion {
  content: AssignmentContent;
  dueAt?: number;
}

/** Corrections that were made without a mail are included in the next one that has a mail. */
export function previousVersionFor(instance: Instance, personId: string, reader: Reader): PreviousVersion {
  const { corrections = [], knowsAsOf, dueAt } = recipientOf(instance, personId);
  const asOf = (revision: number): PreviousVersion => {
    const wasDueAt = corrections.find((made) => made.revision > revision && made.wasDueAt)?.wasDueAt;
    return {
      content:
        instance.texts.findLast((text) => text.revision <= revision)?.content ?? sentContentOf(instance),
      dueAt: wasDueAt === dueAt ? undefined : wasDueAt,
    };
  };
  const known = knowsAsOf?.[reader] ?? 0;
  // A mistake that came and went since their last mail was on their page meanwhile.
  const since = corrections.map(({ revision }) => revision - 1).filter((revision) => revision > known);
  const isOutdated = (then: PreviousVersion): boolean =>
    then.dueAt !== undefined || partsThatDiffer(then.content, sentContentOf(instance)).length > 0;
  return [known, ...since.reverse()].map(asOf).find(isOutdated) ?? asOf(known);
}

const partNames: Record<CorrectedPart, string> = {
  title: 'the title',
  instructions: 'the instructions',
  checklist: 'the checklist',
  questions: 'the questions',
  attachments: 'the files',
};

/** "the title, the files and the due date". */
export function describeParts(parts: CorrectedPart[], dueDate: boolean): string {
  const names = correctedParts.filter((part) => parts.includes(part)).map((part) => partNames[part]);
  return new Intl.ListFormat('en-GB').format(dueDate ? [...names, 'the due date'] : names);
}

/** All that has been corrected since a student was given the homework, and when that last happened. */
export function correctedFor({
  corrections = [],
}: Pick<Recipient, 'corrections'>): { what: string; at: number } | undefined {
  const last = corrections.at(-1);
  const parts = corrections.flatMap((made) => made.parts);
  return (
    last && {
      what: describeParts(
        parts,
        corrections.some(({ wasDueAt }) => wasDueAt),
      ),
      at: last.at,
    }
  );
}
