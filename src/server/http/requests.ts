import express, { type Request, type RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import type { z } from 'zod';
import { parseData, parseJson } from '../../engine/parse.ts';
import { Refusal } from '../refusal.ts';

export const MINUTE_MS = 60_000;

export const noStore: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export function bearerOf(request: Request): string | undefined {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** An IPv4 address or an IPv6 network, since one machine may have a great many IPv6 addresses. */
export function clientOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? '');
}

export function limit(requests: number, windowMs: number, reason: string): RequestHandler {
  return rateLimit({
    limit: requests,
    windowMs,
    keyGenerator: clientOf,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_request, _response, next) => next(new Refusal('too-many', reason)),
  });
}

/** Bodies are read as text, so that the engine's parser can limit their depth and place errors. */
export function text(bytes: number) {
  return express.text({ type: 'application/json', limit: bytes, inflate: false });
}

export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  const body: unknown = request.body;
  if (typeof body !== 'string') throw new Refusal('malformed', 'Send a body of application/json.');
  return parseData(schema, parseJson(body, 'Bad request'), 'Bad request');
}
