import type { Assignment } from '@chalkpost/api-client';

export function detailsAddress({ id }: Pick<Assignment, 'id'>): string {
  return `/homework/assignment/${id}`;
}

export function editAddress({ id }: Pick<Assignment, 'id'>): string {
  return `/homework/edit-assignment/${id}`;
}

/** Quick homework starts from its sending's text, which has the corrections. */
export function sendAddress({ id, textInstanceId }: Assignment): string {
  return textInstanceId ? `/homework/send?again=${textInstanceId}` : `/homework/send?homework=${id}`;
}
