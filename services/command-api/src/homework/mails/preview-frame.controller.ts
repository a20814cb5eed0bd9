import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { policyHash } from '../../http/pages/policy-hash';

const script = `onmessage = ({ source, data }) => { if (source === parent) document.documentElement.innerHTML = data; };`;

const policy = [
  'sandbox allow-scripts',
  "default-src 'none'",
  `script-src ${policyHash(script)}`,
  "style-src 'unsafe-inline'",
  'img-src data:',
  "frame-ancestors 'self'",
].join('; ');

/** Mail is styled inline, which the app's own policy forbids. So the app posts a preview into this empty, sandboxed page. */
@ApiExcludeController()
@Controller('preview-frame')
export class PreviewFrameController {
  @Get()
  async show(@Res() reply: FastifyReply): Promise<void> {
    await reply
      .headers({ 'content-security-policy': policy, 'x-frame-options': 'SAMEORIGIN' })
      .type('text/html; charset=utf-8')
      .send(`<!doctype html><html lang="en"><title>Preview</title><script>${script}</script></html>`);
  }
}
