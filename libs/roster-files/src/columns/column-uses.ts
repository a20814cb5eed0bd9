/** `fullName` turns "Last, First" round, and `exactName` does not. `role` tells students from staff. */
export const columnUses = [
  'fullName',
  'exactName',
  'firstName',
  'middleName',
  'lastName',
  'email',
  'guardianEmail',
  'groups',
  'notes',
  'role',
  'unused',
] as const;

export type ColumnUse = (typeof columnUses)[number];
