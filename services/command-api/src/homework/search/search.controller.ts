import { limits } from '@chalkpost/contract';
import { searchKinds, searchWorkspace, type SearchResultView } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';

class SearchTerms {
  @TextField('The search', limits.search, {
    presence: 'optional',
    description: 'Words in any order. Case and accents are ignored. Without it, nothing is found.',
  })
  q?: string;
}

class SearchResult implements SearchResultView {
  @ResponseField.oneOf(searchKinds) kind!: SearchResultView['kind'];
  @ResponseField.id() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'A line that tells namesakes apart. It may be empty.' }) detail!: string;
  @ApiProperty() archived!: boolean;
  @ResponseField.id('or null') assignmentId!: string | null;
  @ApiProperty({
    type: String,
    format: 'date-time',
    description: 'When an instance is due, or anything else was created.',
  })
  date!: Date;
}

class SearchResults {
  @ApiProperty({ type: [SearchResult] }) items!: SearchResult[];
}

class Search extends AccessQuery<SearchTerms, SearchResults> {}

@Controller('api/v1/search')
class SearchController extends BusController {
  @Get()
  @Returns(SearchResults, 'The people, groups, assignments and instances that match best, best first')
  search(@CallerAccess() access: Access, @Query() terms: SearchTerms): Promise<SearchResults> {
    return this.queries.execute(new Search(access, terms));
  }
}

@Module({
  controllers: [SearchController],
  providers: [
    sqlQueryHandler(Search, async (db, access, { q }) => ({ items: await searchWorkspace(db, access, q) })),
  ],
})
export class SearchModule {}
