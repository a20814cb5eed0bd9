import { addressKey, isSameAddress } from '@chalkpost/contract';
import { Streams } from '@chalkpost/event-store';
import type { Heading } from '@chalkpost/incoming-mail';
import { followLink, mergedId, rosterOf, type Reader } from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';
import { instanceStream, type Instance } from '../../instances/instance.rules';
import { ReplyAddresses, type ReplyToken } from '../../links/reply-addresses';
import { parseMailId, type MailId } from '../../mail/messages/mail-id';

export interface Subject {
  teacher: string;
  instanceId: string;
  instance: Instance;
  personId: string;
}

export interface Attributed extends Subject {
  reader: Reader;
  /** The link generation of the token, if it came with one. */
  generation?: number;
}

/** Each candidate costs a stream read, and each token an HMAC for every recipient. No family needs more. */
const MOST_CANDIDATES = 10;

/** Finds whose homework a message is about. A person who has been deleted is never found. */
@Injectable()
export class Attribution {
  constructor(
    private readonly streams: Streams,
    private readonly addresses: ReplyAddresses,
  ) {}

  /**
   * Returns one result for each token, since a parent may reply for two children at once. Without a token, it
   * uses the Message-ID that the reply refers to.
   */
  async ofReply({ from, recipients, answers }: Heading): Promise<Attributed[]> {
    const distinct = new Set(recipients.map(addressKey));
    const tokens = [...distinct].flatMap((address) => this.addresses.read(address) ?? []);
    const found: Attributed[] = [];
    for (const token of tokens.slice(0, MOST_CANDIDATES)) found.push(...(await this.holdersOf(token, from)));
    if (found.length > 0) return found.sort((one, other) => (other.generation ?? 0) - (one.generation ?? 0));

    for (const mail of answers.flatMap((id) => parseMailId(id) ?? []).slice(0, MOST_CANDIDATES)) {
      const subject = await this.ofMail(mail);
      if (subject) return [{ ...subject, reader: mail.reader }];
    }
    return [];
  }

  async ofMail({ instanceId, personId: addressee }: MailId): Promise<Subject | undefined> {
    const teacher = await this.streams.ownerOf(instanceStream, instanceId);
    if (!teacher) return undefined;
    const instance = await this.streams.read(instanceStream, instanceId, teacher);
    const roster = await rosterOf(this.streams, teacher);
    const personId = mergedId(roster, addressee);
    const isKnown = instance.recipients.has(personId) && roster.people.has(personId);
    return isKnown ? { teacher, instanceId, instance, personId } : undefined;
  }

  private async holdersOf(token: ReplyToken, sender: string): Promise<Attributed[]> {
    const { instanceId } = token;
    const teacher = await this.streams.ownerOf(instanceStream, instanceId);
    if (!teacher) return [];
    const instance = await this.streams.read(instanceStream, instanceId, teacher);
    const roster = await rosterOf(this.streams, teacher);
    const { people, merges } = roster;
    // Each try is an HMAC, and it is nearly always the sender's own token.
    const everyone = [...instance.recipients].flatMap(([id, { duplicateIds = [] }]) => [id, ...duplicateIds]);
    const likely = everyone.filter((id) => isSameAddress(people.get(id)?.details.email, sender));
    for (const personId of [...likely, ...everyone]) {
      const newest = people.get(personId)?.linkGeneration ?? merges.get(personId)?.generations.student;
      const generation = token.generationFor(personId, newest ?? -1);
      if (generation === undefined) continue;
      const holder = followLink(roster, { personId, generation }, 'student');
      if (instance.recipients.has(holder.personId) && people.has(holder.personId))
        return [{ teacher, instanceId, instance, ...holder, reader: 'student' }];
    }
    return [];
  }
}
