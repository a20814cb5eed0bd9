import { applyDecorators, Controller, createParamDecorator } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { asId } from '../../http/validation';
import type { OnRecipient } from './on-instance';

/** Marks a controller of actions on a whole instance. */
export function InstanceRoutes(): ClassDecorator {
  return applyDecorators(ApiTags('Instances'), Controller('api/v1/instances'));
}

/** Marks a controller of actions on one recipient, whom `InPath` names. */
export function RecipientRoutes(): ClassDecorator {
  return applyDecorators(
    ApiParam({ name: 'personId', type: String }),
    ApiParam({ name: 'id', type: String }),
    ApiTags('RecipientActions'),
    Controller('api/v1/instances/:id/recipients/:personId'),
  );
}

export const InPath = createParamDecorator((_: unknown, context): OnRecipient => {
  const { id, personId } = context.switchToHttp().getRequest<FastifyRequest>().params as OnRecipient;
  return { id: asId(id, 'Homework'), personId: asId(personId, 'Recipient') };
});
