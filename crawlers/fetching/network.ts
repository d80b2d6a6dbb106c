import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { FetchFailure } from './failure.ts';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const PROXY_VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'];
const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Whether an IP address is on the public internet: not loopback, private, link-local or otherwise reserved. */
export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast';
  // An IPv6-only network reaches every IPv4 site through this prefix (RFC 6052).
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(-4).join('.'));
  return parsed.match(GLOBAL_IPV6) && parsed.range() === 'unicast';
}

function refusePrivate(hostname: string, addresses: { address: string }[]): void {
  if (addresses.every(({ address }) => isPublic(address))) return;
  const message = `${hostname} is a private address; to crawl it, name it as a source or in crawl.allowHosts`;
  throw new FetchFailure('private', 'skip', message);
}

/** Chooses the connections for an address, so that only hosts the user named can be private. */
export class Network {
  readonly #resolve: Resolver;
  readonly #proxied: boolean;
  readonly #local: Dispatcher;
  readonly #trusted: Dispatcher;
  readonly #guarded: Dispatcher;

  constructor(proxy: string | undefined, resolve: Resolver = (hostname) => lookup(hostname, { all: true })) {
    this.#resolve = resolve;
    this.#proxied = proxy !== undefined || PROXY_VARIABLES.some((name) => process.env[name]);
    const options = { httpProxy: proxy, httpsProxy: proxy, proxyTunnel: false, autoSelectFamily: true };
    this.#local = new Agent({ autoSelectFamily: true, connect: { lookup: this.#lookup() } });
    this.#trusted = new EnvHttpProxyAgent({ ...options, connect: { lookup: this.#lookup() } });
    this.#guarded = new EnvHttpProxyAgent({ ...options, connect: { lookup: this.#lookup(refusePrivate) } });
  }

  /** The check runs on the very addresses that the socket will use, so a name that changes its answer gains nothing. */
  #lookup(check?: typeof refusePrivate): LookupFunction {
    return (hostname, _options, callback) => {
      this.#resolve(hostname)
        .then((addresses) => {
          check?.(hostname, addresses);
          return addresses;
        })
        .then(
          (addresses) => callback(null, addresses),
          (error) => callback(error, []),
        );
    };
  }

  async dispatcherFor(url: URL, trusted: boolean): Promise<Dispatcher> {
    if (trusted) return LOOPBACK_NAME.test(url.hostname) ? this.#local : this.#trusted;
    const address = url.hostname.replace(/^\[|\]$/g, '');
    if (isIP(address)) refusePrivate(url.host, [{ address }]);
    // A proxy resolves names itself, and may be the only one that can. What resolves here as private is refused.
    else if (this.#proxied) refusePrivate(url.host, await this.#resolve(address).catch(() => []));
    return this.#guarded;
  }

  async close(): Promise<void> {
    await Promise.all([this.#local, this.#trusted, this.#guarded].map((dispatcher) => dispatcher.destroy()));
  }
}
