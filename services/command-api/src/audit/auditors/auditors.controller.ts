import { AuditorTokens, listAuditorLinks, type AuditorLinkView } from '@chalkpost/audit';
import type { Origin } from '@chalkpost/event-store';
import type { Page, Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import {
  Body,
  Controller,
  Delete,
  Get,
  Injectable,
  Module,
  Post,
  Query,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { map, type Observable } from 'rxjs';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { Revocations, RevocationsModule } from '../../auth/passwords/revocations';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type Acknowledgement, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { AccessController } from './access.controller';
import { AuditorGate } from './auditor-gate';
import { commandHandlers, GrantAuditorLink, RevokeAuditorLink } from './auditors.commands';
import { AuditorLinkPage, GrantedAuditorLink, NewAuditorLink } from './auditors.dto';

class ListAuditorLinks extends AccessQuery<Paging, Page<AuditorLinkView>> {}

@Injectable()
class AddingUrl implements NestInterceptor<Acknowledgement, GrantedAuditorLink> {
  constructor(private readonly tokens: AuditorTokens) {}

  intercept(_: ExecutionContext, next: CallHandler<Acknowledgement>): Observable<GrantedAuditorLink> {
    return next.handle().pipe(map(({ id }) => ({ id, url: this.tokens.urlFor(id) })));
  }
}

@Controller('api/v1/auditor-links')
class AuditorLinksController {
  constructor(
    private readonly commands: CommandDispatcher,
    private readonly queries: QueryBus,
    private readonly revocations: Revocations,
    private readonly tokens: AuditorTokens,
  ) {}

  @Get()
  @Returns(AuditorLinkPage, 'The links given to auditors, newest first')
  async listAuditorLinks(
    @CallerAccess() access: Access,
    @Query() query: ListQuery,
  ): Promise<AuditorLinkPage> {
    const { items, nextCursor } = await this.queries.execute(new ListAuditorLinks(access, paged(query)));
    return {
      items: items.map((link) => ({
        ...link,
        url: link.state === 'active' ? this.tokens.urlFor(link.id) : null,
      })),
      nextCursor,
    };
  }

  @Post()
  @Creates('Make a link that reads the history, and nothing else, until it expires', GrantedAuditorLink)
  @UseInterceptors(AddingUrl)
  async grantAuditorLink(
    @CallerOrigin() origin: Origin,
    @Body() link: NewAuditorLink,
  ): Promise<CommandReceipt> {
    await this.revocations.finish(origin.workspace);
    return this.commands.execute(new GrantAuditorLink(origin, link));
  }

  @Delete(':id')
  @Updates('Revoke an auditor link. It stops working at once, and stays in the list')
  revokeAuditorLink(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Auditor link') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new RevokeAuditorLink(origin, { id }));
  }
}

@Module({
  imports: [RevocationsModule],
  controllers: [AuditorLinksController, AccessController],
  providers: [
    ...commandHandlers,
    AuditorGate,
    AuditorTokens,
    sqlQueryHandler(ListAuditorLinks, listAuditorLinks),
  ],
  exports: [AuditorGate],
})
export class AuditorsModule {}
