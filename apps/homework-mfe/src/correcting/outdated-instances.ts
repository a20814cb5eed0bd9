import { allPages, api, versioned, type InstanceDetails } from '@chalkpost/api-client';
import { homeworkText, type HomeworkText } from '../editor/homework-text';
import { partsThatDiffer, type Part } from './instance-text';

/** What one save did to reusable homework. */
export interface SavedEdit {
  assignmentId: string;
  before: Partial<HomeworkText>;
  changes: Partial<HomeworkText>;
}

export interface OutdatedInstance {
  instance: InstanceDetails;
  version?: string;
  /** What a correction would change. */
  parts: Part[];
  /** Those of `parts` in which it has a text that the teacher was not looking at. */
  unseen: Part[];
}

/** A scheduled instance with no text of its own already follows the new text, so it is not returned. */
export async function findOutdated({
  assignmentId,
  before,
  changes,
}: SavedEdit): Promise<OutdatedInstance[]> {
  const open = await allPages((page) =>
    api.GET('/instances', { params: { query: { ...page, assignmentId, active: true } } }),
  );
  const instances = await Promise.all(
    open.map(({ id }) =>
      versioned(api.GET('/instances/{id}', { params: { path: { id } } }), (found) => found),
    ),
  );
  return instances.flatMap(({ values: instance, version }) => {
    const text = homeworkText(instance);
    const parts = partsThatDiffer(text, changes);
    const unseen = partsThatDiffer(text, before).filter((part) => parts.includes(part));
    return parts.length > 0 ? { instance, version, parts, unseen } : [];
  });
}
