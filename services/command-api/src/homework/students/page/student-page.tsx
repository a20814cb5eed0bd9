import type { StudentHomework } from '@chalkpost/homework';
import type { FastifyReply } from 'fastify';
import type { ReactNode } from 'react';
import { brandStyle } from '../../../http/pages/brand-style';
import { sendPage, type PageScript } from '../../../http/pages/page';

/** A page in the teacher's colour and under their logo. */
export function sendStudentPage(
  reply: FastifyReply,
  { brand: { color, logo }, teacherName }: StudentHomework,
  { token, title, script, style = '' }: { token: string; title: string; script?: PageScript; style?: string },
  content: ReactNode,
): Promise<void> {
  const page = (
    <>
      {logo && <img className="logo" src={`/s/${token}/logo/${logo.id}`} alt={`Logo of ${teacherName}`} />}
      {content}
    </>
  );
  return sendPage(reply, title, page, {
    script,
    style: style + (color ? brandStyle(color) : ''),
    compressible: true,
  });
}
