import { LocalMailbox, Mailer, withPicturesInPlace } from '@chalkpost/mail';
import { NotFound } from '@chalkpost/rules';
import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import PostalMime from 'postal-mime';
import { sendNotice, sendPage } from '../../http/pages/page';
import { listStyle } from '../../http/pages/page-style';
import { MailboxAccess } from './mailbox-access';
import { MailboxPage, MessagePage, type Kept } from './mailbox-pages';

const PAGE_SIZE = 50;

/** A message may be styled and may open its links in a new tab. It runs nothing and loads nothing. */
const SANDBOX =
  "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

@ApiExcludeController()
@Controller('mailbox')
export class MailboxController {
  constructor(
    private readonly mailer: Mailer,
    private readonly access: MailboxAccess,
  ) {}

  @Get()
  async list(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    if (this.access.admit(request, reply)) return void (await reply.redirect('/mailbox', 303));
    await this.whenAllowed(request, reply, async (mailbox) => {
      const { before } = request.query as { before?: string };
      const names = (await mailbox.list()).filter((name) => !before || name < before);
      const messages = await Promise.all(names.slice(0, PAGE_SIZE).map((name) => open(mailbox, name)));
      const older = names.length > PAGE_SIZE ? names[PAGE_SIZE - 1] : undefined;
      await sendPage(reply, 'Local mailbox', <MailboxPage messages={messages} older={older} />, {
        style: listStyle,
      });
    });
  }

  @Get(':name')
  show(
    @Param('name') name: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.whenAllowed(request, reply, async (mailbox) => {
      await sendPage(reply, 'Local mailbox', <MessagePage {...await open(mailbox, name)} />, {
        style: listStyle,
      });
    });
  }

  @Get(':name/html')
  html(
    @Param('name') name: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.whenAllowed(request, reply, async (mailbox) => {
      const { html = '', attachments } = (await open(mailbox, name)).email;
      const pictures = attachments.map(({ mimeType, contentId, content }) => ({
        mediaType: mimeType,
        contentId: contentId?.replace(/^<|>$/g, ''),
        content: Buffer.from(content as ArrayBuffer),
      }));
      await reply
        .headers({ 'content-security-policy': SANDBOX, 'x-frame-options': 'SAMEORIGIN' })
        .type('text/html; charset=utf-8')
        .send(withPicturesInPlace(html, pictures));
    });
  }

  @Get(':name/source')
  source(
    @Param('name') name: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.whenAllowed(request, reply, async (mailbox) => {
      const source = await read(mailbox, name);
      await reply
        .header('content-disposition', `attachment; filename="${name}"`)
        .type('message/rfc822')
        .send(source);
    });
  }

  private whenAllowed(
    request: FastifyRequest,
    reply: FastifyReply,
    show: (mailbox: LocalMailbox) => Promise<void>,
  ): Promise<void> {
    if (!(this.mailer instanceof LocalMailbox)) {
      return sendNotice(
        reply.status(404),
        'There is no local mailbox',
        'This Chalkpost sends its mail through a mail server.',
      );
    }
    if (this.access.allows(request)) return show(this.mailer);
    return sendNotice(
      reply.status(403),
      'The local mailbox is locked',
      'It holds sign-in links. To unlock it in this browser, open the address that Chalkpost printed when it started.',
    );
  }
}

async function open(mailbox: LocalMailbox, name: string): Promise<Kept> {
  return { name, email: await PostalMime.parse(await read(mailbox, name)) };
}

async function read(mailbox: LocalMailbox, name: string): Promise<Buffer> {
  const source = await mailbox.read(name);
  if (!source) throw new NotFound('Message');
  return source;
}
