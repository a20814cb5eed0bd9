import { allPages, api, versioned, type InstanceDetails } from '@chalkpost/api-client';
import { homeworkText } from '../editor/homework-text';
import { passedOn, type Correction, type SavedEdit } from './passed-on';

export interface OutdatedInstance extends Correction {
  instance: InstanceDetails;
  version?: string;
}

/** A scheduled instance with no text of its own already follows the new text, so it is not returned. */
export async function findOutdated(edit: SavedEdit): Promise<OutdatedInstance[]> {
  const { assignmentId } = edit;
  const open = await allPages((page) =>
    api.GET('/instances', { params: { query: { ...page, assignmentId, active: true } } }),
  );
  const instances = await Promise.all(
    open.map(({ id }) =>
      versioned(api.GET('/instances/{id}', { params: { path: { id } } }), (found) => found),
    ),
  );
  return instances.flatMap(({ values: instance, version }) => {
    const correction = passedOn(homeworkText(instance), edit);
    return correction.parts.length > 0 ? { instance, version, ...correction } : [];
  });
}
