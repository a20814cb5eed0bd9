import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Problem } from './problems';

export function describeApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Chalkpost')
    .setDescription(
      'Send homework by e-mail and see who has handed in. Use an API key from the Security page, a JWT from `/api/auth/token`, or the cookie from `/api/auth/sign-in/email`.',
    )
    .setVersion('1')
    .addCookieAuth('better-auth.session_token', { type: 'apiKey' }, 'session')
    .addApiKey({ type: 'apiKey', in: 'header', name: 'x-api-key' }, 'apiKey')
    .addBearerAuth({ type: 'http', bearerFormat: 'API key, JWT or auditor token' }, 'bearer')
    .addSecurityRequirements('session')
    .addSecurityRequirements('apiKey')
    .addSecurityRequirements('bearer')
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
