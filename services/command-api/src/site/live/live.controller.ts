import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CallerAccess } from '../../auth/guards/signed-in';
import { LiveUpdates } from './live-updates';

@Controller('api/v1/live')
class LiveController {
  constructor(private readonly updates: LiveUpdates) {}

  @Get()
  @ApiOperation({ summary: 'Server-sent events that tell what changed' })
  @ApiOkResponse({
    description:
      'First `ready`, then a `change` with `{"topics": […]}` whenever queries show something new. Topics are `roster`, `assignment`, `instance`, `account` and `mail`, for when mail stops leaving or leaves again. After reconnecting, fetch afresh.',
    content: { 'text/event-stream': { schema: { type: 'string' } } },
  })
  followChanges(@CallerAccess() access: Access, @Res() reply: FastifyReply): void {
    // The second header keeps nginx from holding events back.
    reply
      .headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no', connection: 'close' })
      .send(this.updates.open(access.workspace));
  }
}

@Module({ controllers: [LiveController], providers: [LiveUpdates] })
export class LiveModule {}
