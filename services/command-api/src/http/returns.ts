import { applyDecorators, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';

export function Returns(type: Type, summary: string): MethodDecorator {
  return applyDecorators(ApiOperation({ summary }), ApiOkResponse({ type, description: summary }));
}

export function ReturnsFile(type: string, summary: string): MethodDecorator {
  const content = { [type]: { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(ApiOperation({ summary }), ApiOkResponse({ description: summary, content }));
}
