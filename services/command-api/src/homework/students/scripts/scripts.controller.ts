import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { sendCompressed } from '../../../http/pages/send-compressed';
import { filesScript, worksheetScript } from './form-script';
import type { ServedScript } from './served-script';

@ApiExcludeController()
@Controller()
export class ScriptsController {
  @Get(filesScript.path)
  files(@Res() reply: FastifyReply): Promise<void> {
    return sendScript(reply, filesScript);
  }

  @Get(worksheetScript.path)
  worksheet(@Res() reply: FastifyReply): Promise<void> {
    return sendScript(reply, worksheetScript);
  }
}

function sendScript(reply: FastifyReply, { source }: ServedScript): Promise<void> {
  reply.type('text/javascript; charset=utf-8').header('cache-control', 'public, max-age=31536000, immutable');
  return sendCompressed(reply, source);
}
