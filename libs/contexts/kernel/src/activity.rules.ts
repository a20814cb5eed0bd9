export interface ActivityNames {
  /** A person's name, or "12 people". */
  who: string;
  group: string;
  homework: string;
  /** Whom the instance addresses: its groups, or its one person. */
  audience: string;
}

/** `activityType` is part of the API, and picks the icon. */
export type ActivityWording = [
  activityType: string,
  title: string,
  describe: (names: ActivityNames) => string,
];

/** How far the mail that an entry stands for has got. `kept` is in the local mailbox. */
export type MailStage = 'sent' | 'kept' | 'waiting' | 'stopped';

/** An entry that stands for mail has a wording for each stage. */
export type AnyWording = ActivityWording | Record<MailStage, ActivityWording>;

/** Whom an entry concerns. The feed stores only these ids, and joins the names in when it is read. */
export interface ActivitySubject {
  /** Entries with the same id replace each other. By default it is the event's. */
  id?: string;
  personId?: string | null;
  groupId?: string;
  /** How many people it concerns, where that is not just one. */
  count?: number;
  /** The recipients that it concerns, so that a group's feed can count its own, and their mail can be followed. */
  personIds?: string[];
}

type InStream<Event> = Event & { streamId: string; correlationId: string; occurredAt: string };

/** How a type of event shows in the Activity feed. An event for which `about` returns undefined is left out. */
export type Activity<Event> =
  | { wording: AnyWording; about?(event: InStream<Event>): ActivitySubject | undefined }
  | {
      /** By the name that the feed stores. */
      variants: Record<string, AnyWording>;
      about(event: InStream<Event>): (ActivitySubject & { variant: string }) | undefined;
    };

/** For an event whose wording depends on its data. */
export function oneOf<Event, Variant extends string>(
  variants: Record<Variant, AnyWording>,
  about: (event: InStream<Event>) => (ActivitySubject & { variant: NoInfer<Variant> }) | undefined,
): Activity<Event> {
  return { variants, about };
}

export function thePerson({ data }: { data: { personId: string } }): ActivitySubject {
  return { personId: data.personId };
}

export function thePeople({ data: { personIds } }: { data: { personIds: string[] } }): ActivitySubject {
  return personIds.length === 1 ? { personId: personIds[0] } : { count: personIds.length };
}
