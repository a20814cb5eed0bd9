/**
 * `fullName` turns "Last, First" round, and `exactName` does not. A comma separates `groups`, and is part of the name
 * of a `group`. A `username` that is an address stands in for an empty `email`. `role` tells students from staff.
 */
export const columnUses = [
  'fullName',
  'exactName',
  'firstName',
  'middleName',
  'lastName',
  'email',
  'username',
  'guardianEmail',
  'group',
  'groups',
  'notes',
  'externalId',
  'unsubscribed',
  'guardianUnsubscribed',
  'role',
  'unused',
] as const;

export type ColumnUse = (typeof columnUses)[number];
