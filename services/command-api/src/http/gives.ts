import { applyDecorators, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';

export function Gives(type: Type, summary: string): MethodDecorator {
  return applyDecorators(ApiOperation({ summary }), ApiOkResponse({ type, description: summary }));
}
