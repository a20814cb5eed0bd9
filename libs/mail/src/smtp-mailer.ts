import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { Mailer, SendFailure, type Message } from './mailer';

export class SmtpMailer extends Mailer {
  readonly transport = 'smtp';
  private readonly pool: Transporter;

  constructor(from: string, url: string, connections: number) {
    super(from);
    this.pool = createTransport({
      url,
      pool: true,
      maxConnections: connections,
      // Retries are the caller's to time and count.
      maxRequeues: 0,
      connectionTimeout: 15_000,
      greetingTimeout: 15_000,
      socketTimeout: 60_000,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  async send(message: Message): Promise<void> {
    try {
      await this.pool.sendMail(this.compose(message));
    } catch (error) {
      throw toFailure(error as NodemailerError);
    }
  }

  /** Connects and logs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.pool.verify();
  }

  override close(): void {
    this.pool.close();
  }
}

/** Replies that are about our login, our address or our allowance, even when they answer RCPT TO. */
const ABOUT_US =
  /^53[058]|\b5\.4\.5\b|\b5\.1\.[78]\b|relay(ing)? (access |is )?(denied|not)|unable to relay|authenticat|sender address|(sending|daily|hourly|message|rate) (quota|limit)/i;

export function toFailure({
  code,
  command,
  response,
  responseCode,
  permanent,
  message,
}: NodemailerError): SendFailure {
  const reply = (response ?? message).slice(0, 1_000);
  const summary = [code, command, responseCode].filter(Boolean).join(' ');
  const refused = permanent === true && !ABOUT_US.test(reply);
  if (refused && command === 'RCPT TO') return new SendFailure(reply, 'recipient', true, summary);
  // The operator can mend all else, bar a refusal of the message itself, so the rest is tried again.
  return new SendFailure(reply, 'server', refused && command === 'DATA' && !/quota/i.test(reply), summary);
}
