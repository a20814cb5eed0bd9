import { readFileSync } from 'node:fs';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';

const mechanisms = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

export const kafkaVariables = z.object({
  KAFKA_BROKERS: z
    .string()
    .transform((text) => text.split(',').map((broker) => broker.trim()))
    .refine(
      (brokers) => brokers.every((broker) => /^[\w.-]+:\d{1,5}$/.test(broker)),
      'must list host:port pairs, separated by commas',
    )
    .optional(),
  KAFKA_TOPIC: z
    .string()
    .regex(/^[\w.-]{1,200}$/, 'must have only letters, digits, dots, dashes and underscores')
    .optional(),
  KAFKA_TLS: z.enum(['on', 'off'], 'must be on or off').optional(),
  KAFKA_CA_FILE: z.string().optional(),
  KAFKA_SASL_MECHANISM: z
    .string()
    .toLowerCase()
    .pipe(z.enum(mechanisms, `must be one of ${mechanisms.join(', ')}`))
    .optional(),
  KAFKA_USERNAME: z.string().optional(),
  KAFKA_PASSWORD: z.string().optional(),
});

export interface KafkaSettings {
  brokers: string[];
  topic?: string;
  tls: boolean | { ca: string };
  sasl?: { mechanism: (typeof mechanisms)[number]; username: string; password: string };
}

export function toKafkaSettings(given: z.infer<typeof kafkaVariables>): KafkaSettings | undefined {
  const {
    KAFKA_BROKERS: brokers,
    KAFKA_USERNAME: username,
    KAFKA_PASSWORD: password,
    KAFKA_CA_FILE: caFile,
  } = given;
  if (!brokers) return undefined;
  if ((username ?? password ?? given.KAFKA_SASL_MECHANISM) && !(username && password)) {
    throw new CannotStart('KAFKA_USERNAME and KAFKA_PASSWORD must both be set to use SASL');
  }
  if (caFile && given.KAFKA_TLS === 'off')
    throw new CannotStart('KAFKA_CA_FILE is set, but KAFKA_TLS is off');
  return {
    brokers,
    topic: given.KAFKA_TOPIC,
    tls: caFile ? { ca: readAuthority(caFile) } : given.KAFKA_TLS === 'on',
    sasl:
      username && password
        ? { mechanism: given.KAFKA_SASL_MECHANISM ?? 'plain', username, password }
        : undefined,
  };
}

function readAuthority(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new CannotStart(`KAFKA_CA_FILE cannot be read: ${(error as Error).message}`);
  }
}
