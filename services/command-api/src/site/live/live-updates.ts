import { PassThrough, type Readable } from 'node:stream';
import { Database } from '@chalkpost/database';
import { MAIL_HEALTH } from '@chalkpost/mail';
import { onAnnouncement } from '@chalkpost/projections';
import { Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';

const HEARTBEAT = 25_000;
/** Browsers reconnect by themselves, and that has their sign-in checked again. */
const LIFETIME = 10 * 60_000;

/** Tells a teacher's open pages which kinds of thing have changed. It carries no data: pages ask for that. */
@Injectable()
export class LiveUpdates implements OnModuleInit, BeforeApplicationShutdown {
  private readonly pages = new Map<string, Set<PassThrough>>();

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    await onAnnouncement(this.database, (announcement) => {
      if (!announcement) return this.endAll();
      for (const [teacher, topics] of Object.entries(announcement.topics)) this.tell(teacher, topics);
    });
    await this.database.listen(MAIL_HEALTH, () => {
      for (const teacher of this.pages.keys()) this.tell(teacher, ['mail']);
    });
  }

  open(teacher: string): Readable {
    const page = new PassThrough();
    const pages = this.pages.get(teacher) ?? new Set();
    this.pages.set(teacher, pages.add(page));
    const heartbeat = setInterval(() => write(page, ':\n\n'), HEARTBEAT).unref();
    const expiry = setTimeout(() => page.end(), LIFETIME).unref();
    page.once('close', () => {
      clearInterval(heartbeat);
      clearTimeout(expiry);
      pages.delete(page);
      if (pages.size === 0) this.pages.delete(teacher);
    });
    write(page, 'retry: 1000\nevent: ready\ndata: {}\n\n');
    return page;
  }

  beforeApplicationShutdown(): void {
    this.endAll();
  }

  private tell(teacher: string, topics: string[]): void {
    for (const page of this.pages.get(teacher) ?? [])
      write(page, `event: change\ndata: ${JSON.stringify({ topics })}\n\n`);
  }

  /** Pages catch up when they reconnect, so ending their streams also recovers from missed notifications. */
  private endAll(): void {
    for (const pages of this.pages.values()) for (const page of pages) page.end();
  }
}

/** A page that does not keep up is cut off, and catches up when it reconnects. */
function write(page: PassThrough, text: string): void {
  if (page.writable && !page.write(text)) page.destroy();
}
