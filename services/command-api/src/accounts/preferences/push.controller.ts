import { pushKeys, Secret } from '@chalkpost/config';
import type { Origin } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiCookieAuth } from '@nestjs/swagger';
import { CallerAccess, CallerOrigin, SessionId } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { Returns } from '../../http/returns';
import { SubscribeToPush, UnsubscribeFromPush } from './preferences.commands';
import { NewPushSubscription, PushStatus } from './preferences.dto';

export class IsSubscribedToPush extends AccessQuery<string, boolean> {}

@ApiCookieAuth('session')
@Controller('api/v1/push-subscription')
export class PushController extends BusController {
  private readonly publicKey: string;

  constructor(commands: CommandDispatcher, queries: QueryBus, secret: Secret) {
    super(commands, queries);
    this.publicKey = pushKeys(secret).publicKey;
  }

  @Get()
  @Returns(PushStatus, 'Whether this browser is subscribed, and the key to subscribe with')
  async getPushStatus(@CallerAccess() access: Access, @SessionId() sessionId: string): Promise<PushStatus> {
    const subscribed = await this.queries.execute(new IsSubscribedToPush(access, sessionId));
    return { publicKey: this.publicKey, subscribed };
  }

  @Put()
  @Updates('Subscribe this browser, until it signs out')
  subscribeToPush(
    @CallerOrigin() origin: Origin,
    @SessionId() sessionId: string,
    @Body() subscription: NewPushSubscription,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SubscribeToPush(origin, { ...subscription, sessionId }));
  }

  @Delete()
  @Updates('End this browser’s subscription')
  unsubscribeFromPush(
    @CallerOrigin() origin: Origin,
    @SessionId() sessionId: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new UnsubscribeFromPush(origin, { sessionId, reason: 'by-teacher' }));
  }
}
