import { randomInt } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';
import { sql } from 'kysely';
import { refusal } from '../refusals';

export type Method = 'totp' | 'sms';

/** For each method that is on: the authenticator's key, or the phone number. */
export type FactorSecrets = Partial<Record<Method, string>>;

/** No letter that can be taken for another when copied from paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Teachers' factors and backup codes. A copy of the database without the secret gives away neither. */
export class Factors {
  private readonly key: string;

  constructor(
    private readonly db: Sql,
    private readonly secret: Secret,
  ) {
    this.key = secret.keyFor('second-factor').toString('hex');
  }

  async of(teacher: string): Promise<FactorSecrets> {
    const { rows } = await sql<{ method: Method; secret: string }>`
      select method, secret from auth_factors where user_id = ${teacher}`.execute(this.db);
    const secrets: FactorSecrets = {};
    for (const { method, secret } of rows)
      secrets[method] = await symmetricDecrypt({ key: this.key, data: secret });
    return secrets;
  }

  /** The first factor comes with backup codes. */
  async add(
    teacher: string,
    method: Method,
    secret: string,
    lastStep: number,
  ): Promise<string[] | undefined> {
    const sealed = await symmetricEncrypt({ key: this.key, data: secret });
    return this.change(teacher, async (db, methods) => {
      if (methods.includes(method))
        throw refusal('CONFLICT', 'FACTOR_ALREADY_ON', 'This is already turned on.');
      await sql`insert into auth_factors values (${teacher}, ${method}, ${sealed}, ${lastStep})`.execute(db);
      return methods.length === 0 ? this.replaceBackupCodes(db, teacher) : undefined;
    });
  }

  /** The backup codes go with the last factor. */
  remove(teacher: string, method: Method): Promise<void> {
    return this.change(teacher, async (db, methods) => {
      await sql`delete from auth_factors where user_id = ${teacher} and method = ${method}`.execute(db);
      if (methods.some((other) => other !== method)) return;
      await sql`delete from auth_backup_codes where user_id = ${teacher}`.execute(db);
    });
  }

  /** False if the code of this 30-second step, or of a later one, has been used. */
  async useStep(teacher: string, step: number): Promise<boolean> {
    const { rows } = await sql`
      update auth_factors set last_step = ${step}
      where user_id = ${teacher} and method = 'totp' and last_step < ${step} returning 1`.execute(this.db);
    return rows.length > 0;
  }

  async useBackupCode(teacher: string, code: string): Promise<boolean> {
    const { rows } = await sql`
      delete from auth_backup_codes where user_id = ${teacher} and digest = ${this.digest(teacher, code)}
      returning 1`.execute(this.db);
    return rows.length > 0;
  }

  async backupCodesLeft(teacher: string): Promise<number> {
    return (await sql`select 1 from auth_backup_codes where user_id = ${teacher}`.execute(this.db)).rows
      .length;
  }

  renewBackupCodes(teacher: string): Promise<string[]> {
    return this.change(teacher, (db, methods) => {
      if (methods.length === 0) throw refusal('CONFLICT', 'NO_FACTOR', 'Turn on two-step sign-in first.');
      return this.replaceBackupCodes(db, teacher);
    });
  }

  private change<Result>(
    teacher: string,
    work: (db: Sql, methods: Method[]) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction().execute(async (db) => {
      await sql`select 1 from auth_users where id = ${teacher} for no key update`.execute(db);
      const { rows } = await sql<{ method: Method }>`
        select method from auth_factors where user_id = ${teacher}`.execute(db);
      return work(
        db,
        rows.map(({ method }) => method),
      );
    });
  }

  private async replaceBackupCodes(db: Sql, teacher: string): Promise<string[]> {
    const half = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    const codes = Array.from({ length: 10 }, () => `${half()}-${half()}`);
    const rows = codes.map((code) => sql`(${teacher}, ${this.digest(teacher, code)})`);
    await sql`delete from auth_backup_codes where user_id = ${teacher}`.execute(db);
    await sql`insert into auth_backup_codes values ${sql.join(rows)}`.execute(db);
    return codes;
  }

  private digest(teacher: string, code: string): string {
    return this.secret
      .sign('backup-codes', `${teacher}:${code.replaceAll('-', '').toLowerCase()}`)
      .toString('hex');
  }
}
