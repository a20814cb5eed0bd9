import { usesOAuth } from '@chalkpost/config';
import { withAccessToken, type AccessTokens } from '@chalkpost/oauth';
import type { FetchMessageObject, FetchQueryObject, ImapFlow } from 'imapflow';
import { headingFields } from '../reading/heading';
import { connectionOptions, folderOf } from './connection-options';
import { hasLoginFailed, InboxFault } from './inbox-fault';

export interface Arrival {
  uid: number;
  /** When the mail server took it, by that server's clock. */
  arrivedAt?: number;
  size: number;
  /** Only the fields that `readHeading` needs. */
  headers: Buffer;
}

/**
 * One folder of an IMAP account, which may be somebody's everyday mail. It is opened read-only, so the server
 * itself prevents any flagging, moving or deleting. Every failure is an `InboxFault`.
 */
export class Inbox {
  readonly folder: string;
  private client?: ImapFlow;
  private mailbox = '';

  /** `onHint` is called when mail may have arrived. Hints can be lost, so the caller must also poll. */
  constructor(
    private readonly url: string,
    private readonly onHint: () => void = () => undefined,
    private readonly tokens?: AccessTokens,
  ) {
    this.folder = folderOf(url);
  }

  /**
   * Connects if necessary. Returns an id for the account, folder and UIDVALIDITY, since a UID is valid only
   * within those.
   */
  async open(): Promise<string> {
    if (this.client?.usable) return this.mailbox;
    const signingIn =
      this.tokens && usesOAuth(this.url)
        ? withAccessToken(this.tokens, hasLoginFailed, (accessToken) => this.connect(accessToken))
        : this.connect();
    await signingIn.catch((error: unknown) => this.fail(error));
    return this.ask(async (client) => {
      const { uidValidity } = await client.mailboxOpen(this.folder, { readOnly: true });
      const { host, username } = new URL(this.url);
      return (this.mailbox = `${username}@${host}/${this.folder} ${uidValidity}`);
    });
  }

  /** In rising order. */
  uidsAfter(last: number): Promise<number[]> {
    return this.ask(async (client) => {
      // A server may not announce new mail until it is sent a command.
      await client.noop();
      if (client.usable && client.mailbox && client.mailbox.exists === 0) return [];
      const uids = await client.search({ uid: `${last + 1}:*` }, { uid: true });
      if (!uids) throw new Error('The search got no answer');
      // A range that ends in * always holds the newest message.
      return uids.filter((uid) => uid > last).sort((one, other) => one - other);
    });
  }

  /**
   * Omits messages that have been deleted meanwhile. For a message that the server cannot read, returns only
   * the UID.
   */
  async arrivals(uids: number[]): Promise<(Arrival | number)[]> {
    const found = await this.fetch(uids, { internalDate: true, size: true, headers: headingFields });
    if (!found && uids.length === 1) return uids;
    if (!found) {
      const half = Math.ceil(uids.length / 2);
      return [...(await this.arrivals(uids.slice(0, half))), ...(await this.arrivals(uids.slice(half)))];
    }
    // The server also reports, unasked and with no headers, the flags that the owner is changing.
    return found
      .flatMap(({ uid, internalDate, size = 0, headers }) =>
        headers
          ? { uid, size, headers, arrivedAt: new Date(internalDate ?? NaN).getTime() || undefined }
          : [],
      )
      .sort((one, other) => one.uid - other.uid);
  }

  /** The start of a message. Undefined if the server does not give it, as when it has been deleted. */
  async source(uid: number, maxLength: number): Promise<Buffer | undefined> {
    const found = await this.fetch([uid], { source: { maxLength } });
    return found?.find((message) => message.uid === uid && message.source)?.source;
  }

  /** Also fails any command in progress. */
  close(): void {
    this.client?.close();
    this.client = undefined;
  }

  /** Returns undefined if the server refuses. One unreadable message must not block all the others. */
  private fetch(uids: number[], query: FetchQueryObject): Promise<FetchMessageObject[] | undefined> {
    return this.ask(async (client) => {
      const found = await client.fetchAll(uids.join(), query, { uid: true }).catch((error: unknown) => {
        if ((error as { responseStatus?: string }).responseStatus === 'NO') return undefined;
        throw error;
      });
      if (!client.usable) throw new Error('The connection was lost');
      return found;
    });
  }

  private async ask<Answer>(question: (client: ImapFlow) => Promise<Answer>): Promise<Answer> {
    try {
      if (!this.client) throw new Error('The connection is closed');
      return await question(this.client);
    } catch (error) {
      return this.fail(error);
    }
  }

  private async connect(accessToken?: string): Promise<void> {
    this.close();
    const { ImapFlow } = await import('imapflow');
    this.client = new ImapFlow(connectionOptions(this.url, accessToken));
    // A lost connection also fails the command under way, or is found before the next.
    this.client.on('error', () => undefined);
    this.client.on('exists', this.onHint);
    await this.client.connect();
  }

  private fail(error: unknown): never {
    this.close();
    throw new InboxFault(error, usesOAuth(this.url));
  }
}
