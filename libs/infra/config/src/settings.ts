import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { PricePlan } from '@chalkpost/contract';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { billingVariables, readPlans, toBillingSettings, type BillingSettings } from './billing-settings';
import { dkimVariables, toDkimSettings, type DkimSettings } from './dkim-settings';
import type { Environment } from './environment';
import { kafkaVariables, toKafkaSettings, type KafkaSettings } from './kafka-settings';
import { isLoopback } from './loopback';
import { mailCapVariables, toMailCapSettings, type MailCapSettings } from './mail-cap-settings';
import { mailOAuthVariables, toMailOAuthSettings, type MailOAuthSettings } from './mail-oauth-settings';
import { providerOf } from './mail-providers';
import { oidcVariables, toOidcSettings, type OidcSettings } from './oidc-settings';
import { replyVariables, returnPathOf, toReplySettings, type ReplySettings } from './reply-settings';
import { toS3Settings, type S3Settings } from './s3-settings';
import { defaultSignUp, signUpVariables, type SignUpSettings } from './sign-up-settings';
import { smsVariables, toSmsSettings, type SmsSettings } from './sms-settings';
import { storageVariables } from './storage-settings';
import { origin, urlLike } from './url-variables';

const wholeNumber = (least: number, most: number): z.ZodNumber =>
  z.coerce.number<number>(`must be a whole number from ${least} to ${most}`).int().min(least).max(most);

const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));

/** `teacher@school.example` or `Name <teacher@school.example>`. */
const address = z
  .string()
  .transform((text) => /<(.*)>$/.exec(text)?.[1] ?? text)
  .refine((text) => /^[^\s@<>,]+@[^\s@<>,]+$/.test(text), 'must be an e-mail address');

const variables = kafkaVariables.extend({
  PORT: wholeNumber(1, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: origin('https://homework.school.example').optional(),
  DATA_DIR: z.string().default('./data'),
  // The secret file ends in a line feed, which is often copied into the setting with it.
  APP_SECRET: z.string().trim().min(32, 'must have at least 32 characters').optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@host/chalkpost')
    .optional(),
  EVENTSTORE_URL: z
    .string()
    .regex(/^(esdb|kurrentdb)(\+discover)?:\/\/./, 'must be a URL such as esdb://host:2113?tls=false')
    .optional(),
  S3_URL: z.string().optional(),
  DAILY_BACKUPS: wholeNumber(0, 365).optional(),
  METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  STUDENT_LINKS: z.enum(['auto', 'on'], 'must be auto or on').default('auto'),
  SMTP_URL: urlLike(/^smtps?$/, 'smtps://user:password@mail.school.example').optional(),
  SMTP_CONNECTIONS: wholeNumber(1, 100).optional(),
  MAIL_PER_MINUTE: wholeNumber(1, 60_000).optional(),
  ...mailOAuthVariables.shape,
  ...dkimVariables.shape,
  MAIL_FROM: address.optional(),
  SUPPORT_EMAIL: address.optional(),
  ...replyVariables.shape,
  ...billingVariables.shape,
  ...oidcVariables.shape,
  ...smsVariables.shape,
  ...storageVariables.shape,
  REMOTES_FILE: z.string().optional(),
  ...signUpVariables.shape,
  ...mailCapVariables.shape,
  TRUSTED_PROXIES: list
    .refine((items) => items.every(isAddressOrRange), 'must list IP addresses or ranges, such as 10.0.0.0/8')
    .default([]),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

/** What `docker-compose.yml` passes when SMTP_URL is not set. */
const MAIL_CATCHER = 'smtp://mailpit.localhost:1025';

/** The operator's settings, validated. `docs/operators/settings.md` describes each. */
export class Settings {
  readonly port: number;
  readonly host: string;
  /** An origin: no path and no trailing slash. */
  readonly publicUrl: string;
  readonly dataDir: string;
  readonly appSecret?: string;
  readonly databaseUrl?: string;
  readonly eventStoreUrl?: string;
  readonly kafka?: KafkaSettings;
  readonly s3?: S3Settings;
  /** How many to keep. */
  readonly dailyBackups: number;
  readonly metricsToken?: string;
  /** False when mail is sent to a real server but its links would point at localhost. */
  readonly studentLinks: boolean;
  readonly smtpUrl?: string;
  readonly smtpConnections: number;
  readonly mailPerMinute?: number;
  readonly mailOAuth?: MailOAuthSettings;
  readonly dkim?: DkimSettings;
  readonly mailFrom: string;
  /** True if no setting provides a sender's address. */
  readonly isSenderMadeUp: boolean;
  /** Undefined unless the operator has given an address. */
  readonly supportEmail?: string;
  /** Whom to write to, for use in a sentence. */
  readonly supportContact: string;
  readonly replies?: ReplySettings;
  /** The envelope sender, which receives bounces. */
  readonly returnPath: string;
  /** Undefined where billing is off. */
  readonly billing?: BillingSettings;
  readonly plans: PricePlan[];
  readonly oidc?: OidcSettings;
  readonly sms?: SmsSettings;
  readonly remotesFile?: string;
  readonly signUp: SignUpSettings;
  /** Undefined if there is no daily cap. */
  readonly mailCap?: MailCapSettings;
  readonly trustedProxies: string[];
  readonly rateLimits: boolean;
  /** In bytes, if it is set. */
  readonly storagePerAccount?: number;
  readonly logLevel: string;

  constructor(environment: Environment) {
    const given = check(environment);
    this.port = given.PORT;
    this.host = given.HOST;
    this.publicUrl = new URL(given.PUBLIC_URL ?? `http://localhost:${given.PORT}`).origin;
    this.dataDir = resolve(given.DATA_DIR);
    this.appSecret = given.APP_SECRET;
    this.databaseUrl = given.DATABASE_URL;
    this.eventStoreUrl = given.EVENTSTORE_URL;
    this.kafka = toKafkaSettings(given);
    this.s3 = toS3Settings(given.S3_URL);
    this.dailyBackups = dailyBackupsOf(given);
    this.metricsToken = given.METRICS_TOKEN;
    this.smtpUrl = given.SMTP_URL;
    this.studentLinks =
      given.STUDENT_LINKS === 'on' ||
      !isLoopback(this.publicUrl) ||
      !this.smtpUrl ||
      isLoopback(this.smtpUrl);
    // Microsoft 365 allows 30 messages a minute on 3 connections, and sign-in mail has a connection of its own.
    const isMicrosoft = this.smtpUrl !== undefined && providerOf(this.smtpUrl) === 'microsoft';
    this.smtpConnections = given.SMTP_CONNECTIONS ?? (isMicrosoft ? 2 : 5);
    this.mailPerMinute = given.MAIL_PER_MINUTE ?? (isMicrosoft ? 30 : undefined);
    this.mailOAuth = toMailOAuthSettings(given);
    this.replies = toReplySettings(given);
    const sender = given.MAIL_FROM ?? loginAddress(this.smtpUrl) ?? this.replies?.address;
    this.mailFrom = sender ?? madeUpSender(this.publicUrl);
    this.isSenderMadeUp = sender === undefined;
    this.returnPath = returnPathOf(this.mailFrom, this.smtpUrl, this.replies);
    this.dkim = toDkimSettings(given, this.mailFrom);
    this.supportEmail = given.SUPPORT_EMAIL ?? sender;
    this.supportContact = this.supportEmail ?? 'whoever runs this Chalkpost';
    this.billing = toBillingSettings(given);
    this.plans = readPlans(given.PLANS_FILE);
    this.oidc = toOidcSettings(given);
    this.sms = toSmsSettings(given);
    this.remotesFile = given.REMOTES_FILE && resolve(given.REMOTES_FILE);
    const isPublic = !isLoopback(this.publicUrl);
    this.signUp = given.SIGNUP ?? defaultSignUp({ isPublic, hasBilling: this.billing !== undefined });
    this.mailCap = toMailCapSettings(given, isPublic && this.signUp.open);
    this.trustedProxies = given.TRUSTED_PROXIES;
    this.rateLimits = given.RATE_LIMITS === 'on';
    this.storagePerAccount = given.STORAGE_PER_ACCOUNT;
    this.logLevel = given.LOG_LEVEL;
    if (!isLoopback(this.publicUrl) && (!this.smtpUrl || this.smtpUrl === MAIL_CATCHER)) {
      throw new CannotStart(
        `PUBLIC_URL is ${this.publicUrl}, but SMTP_URL is not set. Nobody would get their mail: set SMTP_URL.`,
      );
    }
  }
}

function check(environment: Environment): z.infer<typeof variables> {
  const set = Object.entries(environment).filter(([, value]) => value !== undefined && value.trim() !== '');
  const result = variables.safeParse(Object.fromEntries(set));
  if (result.success) return result.data;
  // Values stay out of the message, since several hold passwords.
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new CannotStart([...new Set(faults)].join('\n'));
}

/** With a database server there may be many processes, and their data folders may be temporary. */
function dailyBackupsOf({ DAILY_BACKUPS, DATABASE_URL }: z.infer<typeof variables>): number {
  if (!DATABASE_URL) return DAILY_BACKUPS ?? 7;
  if (!DAILY_BACKUPS) return 0;
  throw new CannotStart(
    'DAILY_BACKUPS is for the embedded database. With DATABASE_URL, run "chalkpost backup" on a schedule.',
  );
}

/** Most mail servers let an account send only as itself, so its login is the best guess. */
function loginAddress(smtpUrl?: string): string | undefined {
  const login = smtpUrl ? new URL(smtpUrl).username.replace('%40', '@') : '';
  return /^[^%@]+@[^%@]+$/.test(login) ? login : undefined;
}

function madeUpSender(publicUrl: string): string {
  return `chalkpost@${isLoopback(publicUrl) ? 'chalkpost.localhost' : new URL(publicUrl).hostname}`;
}

function isAddressOrRange(text: string): boolean {
  const [, ip = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(ip) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(ip) === 4 ? 32 : 128);
}
