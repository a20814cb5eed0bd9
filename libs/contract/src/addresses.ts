// Pages that more than one app links to. Open tabs and bookmarks hold them, so they do not change.

export function personAddress(id: string): string {
  return `/people/${encodeURIComponent(id)}`;
}

export function groupAddress(id: string): string {
  return `/groups/${encodeURIComponent(id)}`;
}

export function runAddress(id: string): string {
  return `/homework/runs/${id}`;
}

export function instanceAddress({ id, assignmentId }: { id: string; assignmentId: string }): string {
  return `/homework/assignment/${assignmentId}?sending=${id}`;
}

export function handInAddress(instanceId: string, personId: string): string {
  return `/submissions?instance=${instanceId}&person=${personId}`;
}

/** The marking desk, at one student's work or at one question. */
export function deskAddress(instanceId: string, at: { personId?: string; questionId?: string } = {}): string {
  const query = [
    at.personId && `person=${at.personId}`,
    at.questionId && `question=${encodeURIComponent(at.questionId)}`,
  ].filter(Boolean);
  return `/inbox/${instanceId}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}
