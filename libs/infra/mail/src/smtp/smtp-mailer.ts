import { Readable } from 'node:stream';
import { usesOAuth, type DkimSettings } from '@chalkpost/config';
import { isOutage } from '@chalkpost/database';
import { NoGrant, withAccessToken, type AccessTokens } from '@chalkpost/oauth';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import type { MailHealth } from '../mail-health';
import type { Transport } from '../mail-result.rules';
import { Mailer, type Message } from '../mailer';
import { NoToken, SendFailure, Unconfirmed } from '../send-failure';
import { connectionOptions } from './connection-options';
import { toFailure } from './refusals';

/** The name that `docker-compose.yml` gives to mailpit. */
const MAIL_CATCHER = 'mailpit.localhost';

/** A router may silently drop an idle connection, and the next message on it would hang. */
const LONGEST_IDLE = 30_000;
const LONGEST_LOGIN = 30_000;

export interface SmtpOptions {
  connections?: number;
  dkim?: DkimSettings;
  returnPath?: string;
  /** Needed if the URL signs in by OAuth. */
  tokens?: AccessTokens;
  /** Is told whether mail can be sent. */
  health?: MailHealth;
}

export class SmtpMailer extends Mailer {
  readonly transport: Transport;
  private readonly pool: Transporter;
  /** Opens a connection for each message. */
  private readonly direct: Transporter;
  /** The envelopes of the messages whose transmission has begun. */
  private readonly handedOver = new WeakSet<object>();
  private readonly returnPath: string;
  private readonly tokens?: AccessTokens;
  private readonly health?: MailHealth;
  private readonly verifying: Transporter;
  private accessToken = '';
  /** Up to two addresses whose mail has failed since the last success. */
  private readonly failing = new Set<string>();

  constructor(
    from: string,
    url: string,
    { connections = 1, dkim, returnPath = from, tokens, health }: SmtpOptions = {},
  ) {
    super(from);
    this.returnPath = returnPath;
    this.tokens = usesOAuth(url) ? tokens : undefined;
    this.health = health;
    // Mail in the catcher has reached nobody, so it is recorded like the local mailbox's. Once there is a
    // real server it is marked as not delivered, and is not sent again automatically.
    this.transport = new URL(url).hostname === MAIL_CATCHER ? 'mailbox' : 'smtp';
    const options = connectionOptions(url, dkim);
    // The caller schedules and counts retries.
    const pooling = {
      pool: true,
      maxConnections: connections,
      maxRequeues: 0,
      idleTimeout: LONGEST_IDLE,
    } as const;
    this.pool = this.prepared(createTransport({ ...options, ...pooling }));
    this.direct = this.prepared(createTransport(options));
    this.verifying = this.prepared(createTransport({ ...options, socketTimeout: LONGEST_LOGIN }));
  }

  send(message: Message): Promise<void> {
    return this.sendBy(this.pool, message);
  }

  override sendAtOnce(message: Message): Promise<void> {
    return this.sendBy(this.direct, message);
  }

  /** Connects and logs in, and sends nothing. Throws `SendFailure`. */
  verify(): Promise<void> {
    return this.signedIn(() =>
      this.verifying.verify().catch((error: NodemailerError) => Promise.reject(toFailure(error))),
    );
  }

  override close(): void {
    this.pool.close();
  }

  private prepared(transporter: Transporter): Transporter {
    // The token is given as expired, so that nodemailer asks again at each login.
    transporter.set('oauth2_provision_cb', (_user, _renew, give) => give(null, this.accessToken, 1));
    transporter.use('stream', ({ message, data }, done) => {
      // nodemailer asks for the message's bytes only once it has connected and logged in.
      message.processFunc((bytes) => {
        this.handedOver.add(data.envelope ?? data);
        return inOnePiece(bytes);
      });
      done();
    });
    return transporter;
  }

  private async sendBy(transporter: Transporter, message: Message): Promise<void> {
    try {
      await this.signedIn(() => this.transmit(transporter, message));
    } catch (error) {
      if (error instanceof SendFailure && error.problem) await this.health?.report(error.problem);
      throw error;
    }
    await this.health?.report();
  }

  private async transmit(transporter: Transporter, message: Message): Promise<void> {
    const envelope = { from: this.returnPath, to: { name: '', address: message.to.address } };
    try {
      await transporter.sendMail({ ...this.compose(message), envelope });
      this.failing.clear();
    } catch (error) {
      if (this.failing.size < 2) this.failing.add(envelope.to.address);
      const failure = toFailure(error as NodemailerError, this.failing.size > 1);
      const isUnanswered = this.handedOver.has(envelope) && !(error as NodemailerError).responseCode;
      throw isUnanswered && !failure.permanent ? new Unconfirmed(failure.reply, failure.message) : failure;
    }
  }

  private async signedIn(work: () => Promise<unknown>): Promise<void> {
    if (!this.tokens) return void (await work());
    const isRefusal = (error: unknown): boolean => error instanceof SendFailure && error.problem === 'token';
    try {
      await withAccessToken(this.tokens, isRefusal, (accessToken) => {
        this.accessToken = accessToken;
        return work();
      });
    } catch (error) {
      if (error instanceof SendFailure || isOutage(error)) throw error;
      throw new NoToken((error as Error).message, error instanceof NoGrant ? error.reason : 'provider');
    }
  }
}

/** nodemailer writes each header block, boundary and body as a packet of its own. */
function inOnePiece(message: Readable): Readable {
  const pieces: Buffer[] = [];
  const whole = new Readable({ read: () => undefined });
  message.on('data', (piece: Buffer) => pieces.push(piece));
  message.on('error', (error) => whole.destroy(error));
  message.on('end', () => {
    whole.push(Buffer.concat(pieces));
    whole.push(null);
  });
  return whole;
}
