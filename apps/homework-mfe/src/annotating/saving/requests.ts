import { answer, api, type Annotations } from '@chalkpost/api-client';
import type { InkChange, PageSize } from '@chalkpost/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { uploadTo } from '../../files/requests';

export interface WorkId {
  instanceId: string;
  personId: string;
}

export interface PageId {
  fileId: string;
  page: number;
}

const recipient = '/instances/{id}/recipients/{personId}';

export function annotationsKey({ instanceId, personId }: WorkId): string[] {
  return ['/annotations', instanceId, personId];
}

export function useAnnotations(work: WorkId): UseQueryResult<Annotations> {
  return useQuery({
    queryKey: annotationsKey(work),
    queryFn: () => answer(api.GET(`${recipient}/annotations`, { params: { path: pathOf(work) } })),
  });
}

export async function sendInk(work: WorkId, { fileId, page }: PageId, change: InkChange): Promise<void> {
  const path = { ...pathOf(work), workFileId: fileId };
  await api.POST(`${recipient}/ink/{workFileId}`, { params: { path }, body: { page, ...change } });
}

export async function sendPicture(
  work: WorkId,
  { fileId, page }: PageId,
  size: PageSize,
  jpeg: Blob,
): Promise<void> {
  await uploadTo(
    `${addressOf(work)}/ink/${fileId}/picture?page=${page}&width=${size.width}&height=${size.height}`,
    jpeg,
  );
}

export async function sendFeedbackFile(
  work: WorkId,
  file: File,
  spoken: boolean,
  key: string,
): Promise<void> {
  const query = new URLSearchParams({ name: file.name, spoken: String(spoken) });
  await uploadTo(`${addressOf(work)}/feedback-files?${query}`, file, { key });
}

export function removeFeedbackFile(work: WorkId, feedbackFileId: string): Promise<unknown> {
  return api.DELETE(`${recipient}/feedback-files/{feedbackFileId}`, {
    params: { path: { ...pathOf(work), feedbackFileId } },
  });
}

function pathOf({ instanceId, personId }: WorkId) {
  return { id: instanceId, personId };
}

function addressOf({ instanceId, personId }: WorkId): string {
  return `/api/v1/instances/${instanceId}/recipients/${personId}`;
}
