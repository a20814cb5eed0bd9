// Pages of the homework remote that other apps link to.

export function runAddress(id: string): string {
  return `/homework/runs/${id}`;
}

export function sendingAddress({ id, assignmentId }: { id: string; assignmentId: string }): string {
  return `/homework/assignment/${assignmentId}?sending=${id}`;
}

export function handInAddress(instanceId: string, personId: string): string {
  return `/submissions?instance=${instanceId}&person=${personId}`;
}
