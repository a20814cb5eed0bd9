import { answer, api, type CommandHeaders } from '@chalkpost/api-client';

export type RosterKind = 'people' | 'groups';

export interface SchoolClass {
  groupId: string;
  name: string;
  memberCount: number;
}

export interface ClassChange {
  groupId: string;
  name?: string;
  moveToGroupId?: string;
  archivePeople?: boolean;
  archive?: boolean;
}

export interface NewYear {
  version: number;
  classes: SchoolClass[];
}

type Call<Data> = (path: string, request?: object) => Promise<{ data?: Data }>;
const post = api.POST as Call<unknown>;

export function archive(
  kind: RosterKind,
  { ids, archivePeople }: { ids: string[]; archivePeople: boolean },
  headers: CommandHeaders,
): Promise<unknown> {
  return kind === 'people'
    ? post('/people/archive', { body: { personIds: ids }, headers })
    : post('/groups/archive', { body: { groupIds: ids, archivePeople }, headers });
}

export function restore(kind: RosterKind, ids: string[], headers: CommandHeaders): Promise<unknown> {
  return kind === 'people'
    ? post('/people/restore', { body: { personIds: ids }, headers })
    : post('/groups/restore', { body: { groupIds: ids }, headers });
}

export function fetchNewYear(): Promise<NewYear> {
  return answer((api.GET as Call<NewYear>)('/new-year'));
}

export function startNewYear(
  body: { version: NewYear['version']; classes: ClassChange[] },
  headers: CommandHeaders,
): Promise<unknown> {
  return post('/new-year', { body, headers });
}
