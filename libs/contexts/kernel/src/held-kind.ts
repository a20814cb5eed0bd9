/** What the operator is told of mail that is held after a restore. */
export type HeldKind = 'homework' | 'reminder' | 'notice' | 'copy' | 'forward' | 'teacher' | 'push';
