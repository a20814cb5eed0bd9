import { limits } from '@chalkpost/contract';
import type { Page, Paging } from '@chalkpost/projections';
import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CountField, IdField, TextField } from './fields';

const PAGE_SIZE = 50;

export class ListQuery {
  @TextField('cursor', 1_000, { presence: 'optional', description: 'The `nextCursor` of the page before.' })
  cursor?: string;

  @CountField(limits.pageSize, 'How many items to give at most.')
  limit?: number;
}

export class SearchQuery extends ListQuery {
  @TextField('search', limits.search, { presence: 'optional', description: 'Case and accents are ignored.' })
  search?: string;
}

export class SubjectQuery extends ListQuery {
  @IdField('Assignment', { presence: 'optional' }) assignmentId?: string;
  @IdField('Person', { presence: 'optional' }) personId?: string;
  @IdField('Group', { presence: 'optional' }) groupId?: string;
}

export class WorkQuery extends ListQuery {
  @IdField('Assignment', { presence: 'optional' }) assignmentId?: string;
  @IdField('Homework', { presence: 'optional' }) instanceId?: string;
  @IdField('Person', { presence: 'optional' }) personId?: string;
}

export function paged<Query extends ListQuery>(query: Query, pageSize = PAGE_SIZE): Query & Paging {
  return { ...query, limit: query.limit ?? pageSize };
}

export function PageOf<Item>(item: Type<Item>): Type<Page<Item>> {
  class ItemPage implements Page<Item> {
    @ApiProperty({ type: [item] }) items!: Item[];
    @ApiProperty({ type: String, nullable: true }) nextCursor!: string | null;
  }
  return ItemPage;
}
