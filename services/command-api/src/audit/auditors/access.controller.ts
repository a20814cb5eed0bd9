import { auditStream } from '@chalkpost/audit';
import { Streams } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Controller, Get } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { Returns } from '../../http/returns';
import { HistoryAccess } from './auditors.dto';

@Controller('api/v1/history/access')
export class AccessController {
  constructor(private readonly streams: Streams) {}

  @Get()
  @Returns(HistoryAccess, 'The auditor link that this request came with. Asking is not recorded as a use')
  async getHistoryAccess(@CallerAccess() { workspace, user: id, role }: Access): Promise<HistoryAccess> {
    const grant = role === 'auditor' && (await this.streams.read(auditStream, id, workspace)).grant;
    return { auditorLink: grant ? { id, name: grant.name, expiresAt: new Date(grant.expiresAt) } : null };
  }
}
