import {
  listLinkHolders,
  listRecipients,
  StudentLinks,
  type LinkHolder,
  type RecipientFilter,
} from '@chalkpost/homework';
import type { Page, Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CallerAccess } from '../../auth/guards/signed-in';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { LinkPage, LinkQuery, RecipientPage, RecipientQuery } from './recipients.dto';

class ListRecipients extends AccessQuery<RecipientFilter, RecipientPage> {}
class ListLinkHolders extends AccessQuery<
  Paging & { instanceId: string; personId?: string },
  Page<LinkHolder>
> {}

@Controller('api/v1/instances/:id')
class RecipientsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly links: StudentLinks,
  ) {}

  @Get('recipients')
  @Returns(RecipientPage, 'A sending’s recipients, by name. It has none until it is due to leave')
  listRecipients(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @Query() query: RecipientQuery,
  ): Promise<RecipientPage> {
    return this.queries.execute(new ListRecipients(access, { ...paged(query), instanceId }));
  }

  @Get('links')
  @Returns(LinkPage, 'The recipients’ own links, to pass on by other means. Whoever has one can hand in')
  async listLinks(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @Query() query: LinkQuery,
  ): Promise<LinkPage> {
    const { items, nextCursor } = await this.queries.execute(
      new ListLinkHolders(access, { ...paged(query), instanceId }),
    );
    return {
      items: items.map(({ personId, fullName, linkGeneration: generation }) => ({
        personId,
        fullName,
        url: this.links.urlFor({ purpose: 'hand-in', instanceId, personId, generation }),
      })),
      nextCursor,
    };
  }
}

@Module({
  controllers: [RecipientsController],
  providers: [
    sqlQueryHandler(ListRecipients, listRecipients),
    sqlQueryHandler(ListLinkHolders, listLinkHolders),
  ],
})
export class RecipientsModule {}
