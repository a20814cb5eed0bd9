import {
  answer,
  api,
  type CommandHeaders,
  type CurrentClasses,
  type NewYearChanges,
} from '@chalkpost/api-client';

export type RosterKind = 'people' | 'groups';

export type SchoolClass = CurrentClasses['classes'][number];

export type ClassChange = NonNullable<NewYearChanges['classes']>[number];

export function archive(
  kind: RosterKind,
  { ids, archivePeople }: { ids: string[]; archivePeople: boolean },
  headers: CommandHeaders,
): Promise<unknown> {
  return kind === 'people'
    ? api.POST('/people/archive', { body: { personIds: ids }, headers })
    : api.POST('/groups/archive', { body: { groupIds: ids, archivePeople }, headers });
}

export function restore(kind: RosterKind, ids: string[], headers: CommandHeaders): Promise<unknown> {
  return kind === 'people'
    ? api.POST('/people/restore', { body: { personIds: ids }, headers })
    : api.POST('/groups/restore', { body: { groupIds: ids }, headers });
}

export function fetchClasses(): Promise<CurrentClasses> {
  return answer(api.GET('/new-year'));
}

export function startNewYear(body: NewYearChanges, headers: CommandHeaders): Promise<unknown> {
  return api.POST('/new-year', { body, headers });
}
