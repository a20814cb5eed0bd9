import { buffer } from 'node:stream/consumers';
import { FileStore } from '@chalkpost/files';
import { FileRemoved, pageOf } from '@chalkpost/homework';
import { NotFound } from '@chalkpost/rules';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { sendFile } from '../files/send-file';
import { LinkOpener } from '../students/link-opener';
import { inkedPageSvg } from './inked-page';

const svgHeaders = {
  'content-security-policy': "default-src 'none'; img-src data:; frame-ancestors 'none'; sandbox",
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

/** For the student and their guardian. A link's `annotations` hold only what has been returned. */
@ApiExcludeController()
@Controller('s/:token')
export class ReturnedController {
  constructor(
    private readonly links: LinkOpener,
    private readonly store: FileStore,
  ) {}

  @Get('ink/:fileId/:page')
  async inkedPage(
    @Param('token') token: string,
    @Param('fileId') fileId: string,
    @Param('page') number: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { annotations, teacher, removedFiles } = await this.links.openToRead(token, reply);
    const page = pageOf(annotations, { fileId, page: Number(number) });
    if (!page.picture) throw new NotFound('Page');
    if (removedFiles.has(page.picture.file.id)) throw new FileRemoved();
    const jpeg = await this.store.open({ ...page.picture.file, teacher });
    if (!jpeg) throw new NotFound('Page');
    const svg = inkedPageSvg(page, page.picture, await buffer(jpeg));
    await reply.headers(svgHeaders).type('image/svg+xml; charset=utf-8').send(svg);
  }

  @Get('feedback/files/:fileId')
  async feedbackFile(
    @Param('token') token: string,
    @Param('fileId') fileId: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { annotations, teacher } = await this.links.openToRead(token, reply);
    const file = annotations.files.find(({ id }) => id === fileId);
    if (!file) throw new NotFound('File');
    await sendFile(reply, this.store, { ...file, teacher });
  }
}
