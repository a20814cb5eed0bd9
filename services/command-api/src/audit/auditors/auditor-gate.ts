import { deletionStream } from '@chalkpost/accounts';
import {
  AUDITOR_PREFIX,
  auditorLinkState,
  AuditorTokens,
  auditStream,
  recordAuditorUse,
  type AuditorUse,
} from '@chalkpost/audit';
import { Secret } from '@chalkpost/config';
import { requestOrigin, Streams } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from '../../auth/guards/caller';
import { Revocations } from '../../auth/passwords/revocations';
import { HttpRefusal } from '../../http/problems';

const HISTORY = '/api/v1/history';
const BEARER = new RegExp(`^Bearer +(${AUDITOR_PREFIX}.*)$`, 'i');
const COOKIE = /(?:^|;\s*)chalkpost-auditor=([\w-]+)/;

const refusals = {
  wrong: 'This auditor link is not valid. Check that you have all of it, or ask the teacher for a new one.',
  expired: 'This auditor link has expired. Ask the teacher for a new one.',
  suspended: 'The account that this auditor link belongs to is suspended.',
  revoked: 'The teacher has revoked this auditor link.',
};

/** Lets the holder of an auditor link read that teacher's history, and records that they did. */
@Injectable()
export class AuditorGate {
  constructor(
    private readonly tokens: AuditorTokens,
    private readonly streams: Streams,
    private readonly revocations: Revocations,
    private readonly secret: Secret,
  ) {}

  /** Returns undefined unless the request claims to be an auditor's. If it does, any other sign-in is ignored. */
  async admit(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    const claim = this.claimOf(request);
    if (!claim) return undefined;
    const { linkId } = claim;
    const teacher = linkId && (await this.streams.ownerOf(auditStream, linkId));
    // From the moment that an account's deletion is asked for, and whatever this process has cached.
    if (!teacher || (await this.streams.read(deletionStream, teacher, teacher)))
      throw refusal('wrong', reply);
    const block = await this.revocations.blockOn(teacher);
    if (block) throw refusal(block, reply);

    const use = useOf(request);
    const access: Access = { workspace: teacher, user: linkId, role: 'auditor' };
    const origin = requestOrigin(this.secret, { id: request.id, access });
    // Checked at the revision that is appended to, so no use can follow a revocation in the log.
    await this.streams.execute(auditStream, linkId, origin, (link, now) => {
      const state = link.grant ? auditorLinkState(link.revoked, link.grant.expiresAt, now) : 'wrong';
      if (state !== 'active') throw refusal(state, reply);
      return use ? recordAuditorUse(link, use, now) : [];
    });
    return { access };
  }

  /**
   * A download cannot carry a header, so for that the page puts the token in a short-lived cookie. It counts only
   * where the address names the same link: a teacher who also audits never gets the one history for the other.
   */
  private claimOf({ headers, query, routeOptions }: FastifyRequest): { linkId?: string } | undefined {
    const bearer = BEARER.exec(headers.authorization ?? '')?.[1];
    if (bearer) return { linkId: this.tokens.linkIdOf(bearer) };

    const { auditorLink } = query as { auditorLink?: unknown };
    if (auditorLink === undefined || routeOptions.url !== `${HISTORY}/export`) return undefined;
    const linkId = this.tokens.linkIdOf(COOKIE.exec(headers.cookie ?? '')?.[1] ?? '');
    return linkId === auditorLink ? { linkId } : {};
  }
}

/** By the route that matched, and never by the address as it was spelled. */
function useOf({ method, routeOptions: { url = '' } }: FastifyRequest): AuditorUse | undefined {
  if (method !== 'GET' || !`${url}/`.startsWith(`${HISTORY}/`))
    throw new HttpRefusal(403, 'history-only', 'An auditor link can only read the history');
  if (url === `${HISTORY}/access`) return undefined;
  if (url === `${HISTORY}/export`) return 'export';
  return url === `${HISTORY}/state` ? 'replay' : 'history';
}

function refusal(why: keyof typeof refusals, reply: FastifyReply): HttpRefusal {
  reply.header('www-authenticate', 'Bearer error="invalid_token"');
  return new HttpRefusal(401, `auditor-link-${why}`, refusals[why]);
}
