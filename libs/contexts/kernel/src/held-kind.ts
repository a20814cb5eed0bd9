/** The kinds by which mail that is held after a restore is listed for the operator. */
export type HeldKind = 'homework' | 'reminder' | 'notice' | 'copy' | 'forward' | 'teacher' | 'push';
