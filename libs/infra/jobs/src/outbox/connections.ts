import { Settings } from '@chalkpost/config';
import { Mailer, type Message } from '@chalkpost/mail';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

const SLOW_AFTER = 5_000;
/**
 * With more connections than this, slow messages would reach the worker's limit of jobs in flight before they
 * filled the pool.
 */
const MOST_SLOW = 10;

export interface Connection {
  send(message: Message): Promise<void>;
}

interface Slot {
  teacher: string;
  /** Outside the mailer's pool. */
  isSpare: boolean;
  isSlow: boolean;
}

/**
 * Allocates the connections to the mail server. A message waits here and not in the mailer, where it could no
 * longer be canceled. A server may take ten minutes to confirm one message. So once slow messages fill the
 * pool, their teachers are stalled and start no more, and all other mail uses a spare connection, one message
 * at a time.
 */
@Injectable()
export class Connections {
  private readonly taken = new Set<Slot>();
  private waiting: { teacher: string; give: (slot?: Slot) => void }[] = [];
  private changed?: () => void;

  constructor(
    private readonly mailer: Mailer,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Returns undefined without running `work` if the teacher is stalled. */
  async use<Result>(
    teacher: string,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result | undefined> {
    const slot = await new Promise<Slot | undefined>((give) => {
      this.waiting.push({ teacher, give });
      this.allocate();
    });
    if (!slot) return undefined;
    try {
      return await work({ send: (message) => this.send(slot, message) });
    } finally {
      this.taken.delete(slot);
      this.allocate();
      if (slot.isSlow) this.changed?.();
    }
  }

  /** Calls back when a message turns out slow, and when such a message has ended. */
  onChange(listener: () => void): void {
    this.changed = listener;
  }

  slowCount(): number {
    return [...this.taken].filter(({ isSlow }) => isSlow).length;
  }

  stalledTeachers(): string[] {
    const slow = [...this.taken].filter(({ isSlow }) => isSlow);
    const inPool = slow.filter(({ isSpare }) => !isSpare).length;
    return inPool >= Math.min(this.settings.smtpConnections, MOST_SLOW)
      ? slow.map(({ teacher }) => teacher)
      : [];
  }

  private async send(slot: Slot, message: Message): Promise<void> {
    const cancel = this.clock.at(this.clock.now() + SLOW_AFTER, () => {
      slot.isSlow = true;
      this.allocate();
      this.changed?.();
    });
    await (slot.isSpare ? this.mailer.sendAtOnce(message) : this.mailer.send(message)).finally(cancel);
  }

  private allocate(): void {
    const stalled = this.stalledTeachers();
    this.waiting = this.waiting.filter(({ teacher, give }) => {
      const isStalled = stalled.includes(teacher);
      const slot = isStalled ? undefined : this.take(teacher);
      if (slot ?? isStalled) give(slot);
      return !slot && !isStalled;
    });
  }

  private take(teacher: string): Slot | undefined {
    const taken = [...this.taken];
    const isSpare = taken.filter((slot) => !slot.isSpare).length >= this.settings.smtpConnections;
    if (isSpare && !taken.every(({ isSlow }) => isSlow)) return undefined;
    const slot = { teacher, isSpare, isSlow: false };
    this.taken.add(slot);
    return slot;
  }
}
