import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { UsageError } from '../../schemas/errors.ts';
import type { ServiceSettings } from '../../schemas/settings/settings.ts';

/** A writer showed the data folder's token. A reader showed the password, or none is set. */
export type Role = 'writer' | 'reader' | 'nobody';

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i;

export class Access {
  readonly #settings: ServiceSettings;
  readonly #token: string | undefined;

  constructor(settings: ServiceSettings, token?: string) {
    if (!LOOPBACK.test(settings.host) && !settings.password) {
      throw new UsageError(
        `Binding ${settings.host} opens the service to other machines: set DERLEM_SERVICE_PASSWORD first.`,
      );
    }
    this.#settings = settings;
    this.#token = token;
  }

  roleOf(request: FastifyRequest): Role {
    const secret = secretOf(request);
    if (this.#token && same(secret, this.#token)) return 'writer';
    return !this.#settings.password || same(secret, this.#settings.password) ? 'reader' : 'nobody';
  }

  /**
   * Why a request looks like another site's doing in the user's browser, if it does. A foreign Host is how a rebound
   * DNS name reaches loopback; behind a password it gains nothing, and the service must answer to its real names.
   */
  foreignness({ headers, hostname, method, url }: FastifyRequest): string | undefined {
    if (!this.#settings.password && !LOOPBACK.test(hostname)) return 'Requests for other host names are refused';
    const { origin, host } = headers;
    if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`)
      return 'Requests from other origins are refused';
    const followedLink = method === 'GET' && headers['sec-fetch-dest'] === 'document' && !url.startsWith('/?');
    if (/^(cross|same)-site$/.test(String(headers['sec-fetch-site'])) && !followedLink)
      return 'Requests from other sites are refused';
    return undefined;
  }
}

/** The ways ClickHouse's clients send a password, and a bearer token. The user name is not looked at. */
function secretOf({ headers, query }: FastifyRequest): string {
  const [scheme, value = ''] = (headers.authorization ?? '').split(' ');
  if (/^bearer$/i.test(scheme)) return value;
  const basic = /^basic$/i.test(scheme)
    ? Buffer.from(value, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : undefined;
  return String(headers['x-clickhouse-key'] ?? basic ?? (query as Record<string, unknown>).password ?? '');
}

function same(given: string, secret: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'));
}
