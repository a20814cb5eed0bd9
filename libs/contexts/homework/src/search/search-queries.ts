import { counted, firstCharacters } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { phraseOf } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { findAssignments, findInstances, MOST_NAMED } from './homework-search';
import { compareRanks, type Ranked } from './ranking';
import { findGroups, findPeople } from './roster-search';

export const searchKinds = ['person', 'group', 'assignment', 'instance'] as const;

export interface SearchResultView {
  kind: (typeof searchKinds)[number];
  id: string;
  title: string;
  detail: string;
  archived: boolean;
  assignmentId: string | null;
  date: Date;
}

const LONGEST_DETAIL = 300;

/** The best matches of each kind, best first. Among equals, the order is that of `searchKinds`, and then the newest first. */
export async function searchWorkspace(db: Sql, access: Access, search = ''): Promise<SearchResultView[]> {
  if (!phraseOf(search)) return [];
  const asked = { access, search };
  const results: (SearchResultView & Ranked)[] = [];
  const add = (
    kind: SearchResultView['kind'],
    row: Found,
    title: string,
    date: Date,
    details: (string | null | false)[],
  ): void => {
    const { id, rank, archived = false, assignmentId = kind === 'assignment' ? id : null } = row;
    const detail = firstCharacters(details.filter(Boolean).join(' · ').replace(/\s+/g, ' '), LONGEST_DETAIL);
    results.push({ kind, id, title, detail, archived, assignmentId, date, rank });
  };

  for (const row of await findPeople(db, asked))
    add('person', row, row.fullName, row.createdAt, [row.groups.join(', '), row.email, row.externalId]);
  for (const row of await findGroups(db, asked))
    add('group', row, row.name, row.createdAt, [counted(row.memberCount, 'member'), row.description]);
  for (const row of await findAssignments(db, asked))
    add('assignment', row, row.title, row.createdAt, [row.tags.join(', '), row.description]);
  for (const row of await findInstances(db, asked))
    add('instance', row, row.title, row.dueDate, [
      row.waiting && 'Scheduled',
      row.canceled && 'Canceled',
      named(row.sentTo),
    ]);
  return results.sort(compareRanks).map(withoutRank);
}

interface Found {
  id: string;
  rank: number;
  archived?: boolean;
  assignmentId?: string;
}

function named(names: string[]): string {
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and others' : '');
}

function withoutRank({
  kind,
  id,
  title,
  detail,
  archived,
  assignmentId,
  date,
}: SearchResultView): SearchResultView {
  return { kind, id, title, detail, archived, assignmentId, date };
}
