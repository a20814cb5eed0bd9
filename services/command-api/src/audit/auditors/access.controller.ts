import { auditStream } from '@chalkpost/audit';
import { Streams } from '@chalkpost/event-store';
import { Controller, Get } from '@nestjs/common';
import { AuditorLinkId, Teacher } from '../../auth/guards/signed-in';
import { Returns } from '../../http/returns';
import { HistoryAccess } from './auditors.dto';

@Controller('api/v1/history/access')
export class AccessController {
  constructor(private readonly streams: Streams) {}

  @Get()
  @Returns(HistoryAccess, 'The auditor link that this request came with. Asking is not recorded as a use')
  async getHistoryAccess(@Teacher() teacher: string, @AuditorLinkId() id?: string): Promise<HistoryAccess> {
    const grant = id && (await this.streams.read(auditStream, id, teacher)).grant;
    return { auditorLink: grant ? { id, name: grant.name, expiresAt: new Date(grant.expiresAt) } : null };
  }
}
