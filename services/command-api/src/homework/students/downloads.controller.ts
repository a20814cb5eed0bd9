import { Secret } from '@chalkpost/config';
import { FileStore } from '@chalkpost/files';
import { allOwnFiles, FileRemoved, type OwnedFile, type StudentHomework } from '@chalkpost/homework';
import { logoFile } from '@chalkpost/mail';
import { NotFound } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CALENDAR_TYPE } from '../../http/icalendar';
import { sendFile } from '../files/send-file';
import { calendarOf } from './calendar';
import { LinkOpener } from './link-opener';

@ApiExcludeController()
@Controller('s/:token')
export class DownloadsController {
  constructor(
    private readonly links: LinkOpener,
    private readonly store: FileStore,
    private readonly secret: Secret,
    private readonly clock: Clock,
  ) {}

  @Get('files/:fileId')
  async file(
    @Param('token') token: string,
    @Param('fileId') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const homework = await this.links.openToRead(token, reply);
    const file = filesOf(homework).find((each) => each.id === id);
    if (!file) throw new NotFound('File');
    if (homework.removedFiles.has(id)) throw new FileRemoved();
    await sendFile(reply, this.store, file);
  }

  /** Any link opens it, since the mail that brought the link shows it too. */
  @Get('logo/:fileId')
  async logo(
    @Param('token') token: string,
    @Param('fileId') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { teacher, brand } = await this.links.open(token, reply);
    if (brand.logo?.id !== id) throw new NotFound('File');
    reply.header('cache-control', 'private, max-age=86400');
    await sendFile(reply, this.store, { ...logoFile(brand.logo), teacher });
  }

  @Get('calendar.ics')
  async calendar(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const calendar = await calendarOf(
      await this.links.openToRead(token, reply),
      this.secret,
      this.clock.now(),
    );
    await reply
      .type(CALENDAR_TYPE)
      .headers({ 'content-disposition': 'attachment; filename="homework.ics"', 'x-robots-tag': 'noindex' })
      .send(calendar);
  }
}

function filesOf({ teacher, link: { purpose, personId }, content, recipient }: StudentHomework): OwnedFile[] {
  const own = purpose === 'hand-in' ? allOwnFiles(recipient) : [];
  return [
    ...content.attachments.map((file) => ({ ...file, teacher })),
    ...own.map((file) => ({ personId, ...file, teacher })),
  ];
}
