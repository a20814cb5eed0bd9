import type { Profile } from './account';

export type AccountEvent =
  | { type: 'AccountOpened'; data: { timeZone: string }; text: { fullName: string; email: string } }
  | { type: 'ProfileUpdated'; data: { timeZone: string }; text: Omit<Profile, 'timeZone'> }
  | { type: 'CommentSaved'; data: { commentId: string }; text: { text: string } }
  | { type: 'CommentDeleted'; data: { commentId: string } };
