import { Streams } from '@chalkpost/event-store';
import { currentGroupsOf, groupOf, rosterOf, similarGroups, similarPeople } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { Returns } from '../../http/returns';
import { SimilarGroups, SimilarGroupsQuery, SimilarPeople, SimilarPeopleQuery } from './duplicates.dto';

const MOST_SHOWN = 10;

/** Reads the roster stream itself, so that what another tab has just added counts too. */
@ApiTags('Doubles')
@Controller('api/v1')
class DuplicatesController {
  constructor(private readonly streams: Streams) {}

  @Get('people/similar')
  @Returns(SimilarPeople, 'Up to ten people whom somebody new may be, the likeliest first')
  async listSimilarPeople(
    @CallerAccess() access: Access,
    @Query() typed: SimilarPeopleQuery,
  ): Promise<SimilarPeople> {
    const roster = await rosterOf(this.streams, access.workspace);
    const items = similarPeople(roster, typed)
      .slice(0, MOST_SHOWN)
      .map(({ person: { id, fullName, email }, likeness }) => {
        const groups = [...currentGroupsOf(roster, id)].map(([groupId, { details }]) => ({
          id: groupId,
          name: details.name,
        }));
        return { id, fullName, email, groups, likeness, archived: roster.archivedPeople.has(id) };
      });
    return { items };
  }

  @Get('groups/similar')
  @Returns(SimilarGroups, 'Up to ten groups with this name, or nearly')
  async listSimilarGroups(
    @CallerAccess() access: Access,
    @Query() { name }: SimilarGroupsQuery,
  ): Promise<SimilarGroups> {
    const roster = await rosterOf(this.streams, access.workspace);
    const items = similarGroups(roster, name)
      .slice(0, MOST_SHOWN)
      .map((id) => {
        const { details, members } = groupOf(roster, id);
        return { id, name: details.name, memberCount: members.size };
      });
    return { items };
  }
}

@Module({ controllers: [DuplicatesController] })
export class DuplicatesModule {}
