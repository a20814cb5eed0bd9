import type { Assignment, AssignmentDetails, HomeworkPlan } from '@chalkpost/api-client';
import { usePlainDraft, type PlainDraft } from '@chalkpost/ui';
import { useRef, useState, type RefObject } from 'react';
import { blankHomework, homeworkRequest, type HomeworkText } from '../editor/homework-text';
import { isSame } from '../editor/merge-by-id';
import { usePlan } from '../plans/use-plan';
import { useAssignment } from '../use-assignment';
import type { Subject } from './batch';
import type { Choices } from './choices';

export interface EarlierHomework {
  text: HomeworkText;
  assignmentId: string;
}

interface Fields {
  /** Otherwise it shows what is wrong, and moves the focus there. */
  ifValid: (send: () => void) => void;
}

/** What is to be sent: the draft, or the homework or plan that has been picked instead. */
export interface Content {
  draft: PlainDraft<HomeworkText>;
  /** The plain fields or the whole editor, whichever is shown. */
  fields: RefObject<Fields | null>;
  onUploads: (unsettled: string | undefined) => void;
  keep: boolean;
  assignment?: AssignmentDetails;
  plan?: HomeworkPlan;
  title: string;
  type?: Assignment['type'];
  subject: Subject;
  /** What the recipients may have been given before. */
  known: { assignmentId?: string; planId?: string };
  isLoading: boolean;
  problem?: string;
}

export function useContent(choices: Choices, usuallyKeeps: boolean, earlier?: EarlierHomework): Content {
  const { basis, picked } = choices;
  // Each earlier text has a draft of its own, so starting from one replaces nothing that has been typed.
  const draft = usePlainDraft(basis ? `send:${basis.id}` : 'send', earlier?.text ?? blankHomework);
  const fields = useRef<Fields>(null);
  const [unsettledUploads, onUploads] = useState<string>();
  const assignment = useAssignment(picked?.kind === 'homework' ? picked.id : undefined);
  const plan = usePlan(picked?.kind === 'plan' ? picked.id : undefined);
  // A variation on earlier homework is seldom wanted in the library beside it.
  const keep = choices.schedule.timing === 'weekly' || (choices.keep ?? (usuallyKeeps && !basis));
  const writing = { draft, fields, onUploads, keep };

  if (!picked) {
    const quick = homeworkRequest(draft.values);
    const isUnchanged = earlier && isSame(quick, homeworkRequest(earlier.text));
    return {
      ...writing,
      title: quick.title,
      type: draft.values.type,
      subject: { quick, keep },
      known: isUnchanged && choices.groups.length > 0 ? { assignmentId: earlier.assignmentId } : {},
      isLoading: false,
      problem: unsettledUploads,
    };
  }

  const { data, error, isLoading } = picked.kind === 'plan' ? plan : assignment;
  const subject = picked.kind === 'plan' ? { planId: picked.id } : { assignmentId: picked.id };
  const gone = assignment.data?.deletedAt
    ? assignment.data
    : plan.data?.steps.find((step) => step.assignmentDeleted);
  return {
    ...writing,
    assignment: assignment.data,
    plan: plan.data,
    title: plan.data?.name ?? assignment.data?.title ?? '',
    type: assignment.data?.type,
    subject,
    known: subject,
    isLoading,
    problem: gone
      ? `“${gone.title}” has been deleted.${plan.data ? ' Take it out of the plan first.' : ''}`
      : data
        ? undefined
        : error?.message,
  };
}
