import type { Instance, Recipient } from '@chalkpost/api-client';

/** One group's part of an instance. */
export interface Part {
  name: string;
  recipients: Recipient[];
}

export interface InstanceProps {
  instance: Instance;
  /** Only reminding and extending can be narrowed to one. */
  part?: Part;
  onClose: () => void;
}

export interface RecipientProps extends InstanceProps {
  recipient: Recipient;
}

/** For one recipient if there is one, and otherwise for all. */
export interface EitherProps extends InstanceProps {
  recipient?: Recipient;
}
