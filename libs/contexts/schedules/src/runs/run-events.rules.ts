import type { Limit, NotificationOutcome } from '@chalkpost/accounts/rules';
import type { CancelReason, InstanceTerms } from '@chalkpost/homework/rules';

export interface Step {
  assignmentId: string;
  /** In the run's zone. Null for a step that waits until the student has handed in the one before. */
  sendDate: string | null;
  dueAfterDays: number;
}

export interface RunTerms extends Pick<
  InstanceTerms,
  'personId' | 'groupIds' | 'timeZone' | 'remindersEnabled' | 'reminderFrequencyDays'
> {
  /** Such as 09:00. */
  sendTime: string;
}

export const skipReasons = [
  'by-teacher',
  'paused',
  'missed',
  'plan-limit',
  'assignment-deleted',
  'no-recipients',
  'declined',
] as const;
export type SkipReason = (typeof skipReasons)[number];

/** A step is named by its index in the run, from 0. */
export type RunEvent =
  | { type: 'PlanAssigned'; data: RunTerms & { steps: Step[]; planId: string } }
  | { type: 'RepeatStarted'; data: RunTerms & { steps: Step[]; weekdays: number[] } }
  | { type: 'StepsMoved'; data: { moves: { step: number; sendDate: string }[] } }
  /** `held`: the teacher has yet to send or skip it, and what waits for it goes on waiting. */
  | { type: 'StepsSkipped'; data: { steps: number[]; reason: SkipReason; limit?: Limit; held?: true } }
  | { type: 'HeldStepReleased'; data: { step: number; dueDate: string } }
  /** For students who can never pass the step before: they get this one anyway, or never. */
  | { type: 'StepUnblocked'; data: { step: number; personIds: string[] } }
  | { type: 'StepWaived'; data: { step: number; personIds: string[] } }
  | { type: 'RunZoneChanged'; data: { timeZone: string } }
  | { type: 'StepSent'; data: { step: number; instanceId: string } }
  | { type: 'SkipsAnnounced'; data: { steps: number[]; outcome: NotificationOutcome } }
  | { type: 'RunPaused'; data: Record<string, never> }
  | { type: 'RunResumed'; data: Record<string, never> }
  | { type: 'RunCanceled'; data: { reason: CancelReason } };
