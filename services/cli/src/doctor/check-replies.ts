import type { ReplySettings } from '@chalkpost/config';
import { Inbox } from '@chalkpost/incoming-mail';

export async function checkReplies({ imapUrl, address }: ReplySettings, returnPath: string): Promise<string> {
  const inbox = new Inbox(imapUrl);
  await inbox.open().finally(() => inbox.close());
  const found = `${inbox.folder} opens, and must get the mail for ${address.replace('@', '+anything@')}`;
  return returnPath.toLowerCase() === address.toLowerCase()
    ? found
    : `${found}. Bounces go to ${returnPath}, and are seen only if its mail comes there too`;
}
