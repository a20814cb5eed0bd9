// Pages that more than one app links to. Open tabs and bookmarks hold them, so they do not change.

export function runAddress(id: string): string {
  return `/homework/runs/${id}`;
}

export function instanceAddress({ id, assignmentId }: { id: string; assignmentId: string }): string {
  return `/homework/assignment/${assignmentId}?sending=${id}`;
}

export function handInAddress(instanceId: string, personId: string): string {
  return `/submissions?instance=${instanceId}&person=${personId}`;
}
