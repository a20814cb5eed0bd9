/** Chalkpost's own steps, and what a line of History that folds them calls one and several. */
export const stepNouns = {
  'mail-step': ['email sent', 'emails sent'],
  'mailbox-step': ['email put in the local mailbox', 'emails put in the local mailbox'],
  'delay-step': ['email delayed', 'emails delayed'],
  'import-step': ['person imported', 'people imported'],
  'check-step': ['automatic check', 'automatic checks'],
  'mark-step': ['mark updated', 'marks updated'],
  'sending-step': ['sending prepared', 'sendings prepared'],
  'cancel-step': ['cancellation', 'cancellations'],
  'notice-step': ['notification to the teacher', 'notifications to the teacher'],
  'bundle-step': ['notification prepared', 'notifications prepared'],
  'limit-step': ['update of the month’s limits', 'updates of the month’s limits'],
  'other-step': ['record brought up to date', 'records brought up to date'],
} as const;

export type StepKind = keyof typeof stepNouns;

/** History shows what a person did, and a failure that needs the teacher. It folds the steps. */
export type EventKind = 'act' | 'failure' | StepKind;

/** For what a person can do, and what Chalkpost also does by itself. */
export function unlessAutomatic({ actor }: { actor: string }): EventKind {
  return actor === 'system' ? 'other-step' : 'act';
}

/** For a notification to the teacher. */
export function byOutcome({ data: { outcome } }: { data: { outcome: string } }): EventKind {
  if (outcome === 'failed') return 'failure';
  return outcome === 'sent' ? 'notice-step' : 'other-step';
}
