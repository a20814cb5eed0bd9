import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Problem } from './problems';

export function describeApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Chalkpost')
    .setDescription(
      'Send homework by e-mail and see who has handed in. Sign in at `/api/auth/sign-in/email` first.',
    )
    .setVersion('1')
    .addCookieAuth('better-auth.session_token', { type: 'apiKey' }, 'session')
    .addSecurityRequirements('session')
    .addGlobalResponse({
      status: 'default',
      description: 'A problem document.',
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(Problem) } } },
    })
    .build();
  return SwaggerModule.createDocument(app, base, {
    extraModels: [Problem],
    operationIdFactory: (_, method) => method,
  });
}
