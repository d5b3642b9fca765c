// The public REST API, which is all that the console knows of Lastro.

import { text } from "../wording/common.js";
import { session } from "./session.js";

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server gave none.
   * @param {{ message: string, code?: string, suggestions?: string[], details?: object }} problem
   */
  constructor(status, { code, message, suggestions = [], details = {} }) {
    super(message);
    this.status = status;
    this.code = code;
    this.suggestions = suggestions;
    this.details = details;
  }
}

/** path`/hospitals/${id}` escapes what it is given. */
export const path = (parts, ...values) =>
  String.raw({ raw: parts }, ...values.map(encodeURIComponent));

export function withQuery(address, query = {}) {
  const given = Object.entries(query)
    .flatMap(([name, value]) => [value].flat().map((each) => [name, each]))
    .filter(([, value]) => value != null && value !== "");
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
}

async function send(method, address, options = {}) {
  const { body, query, idempotencyKey, key = session.key } = options;
  const identity = session.askForKey && session.identity;
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(isJson && { "Content-Type": "application/json" }),
    ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
  };
  const request = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(withQuery(`/api/v1${address}`, query), request).catch(() => {
    throw new ApiError(0, { message: text.unreachable });
  });
  if (response.ok) return response;
  if (response.status === 401 && identity && !options.key) {
    await session.replaceKey(key);
    // What was meant for one client is not sent as another.
    if (session.identity !== identity) throw new ApiError(0, { message: text.keyChanged });
    const signed = body?.author ? { ...body, author: session.author } : body;
    return send(method, address, { ...options, body: signed });
  }
  throw new ApiError(response.status, await problemOf(response));
}

/** A proxy in front of Lastro answers in its own format. */
async function problemOf(response) {
  const problem = await response.json().catch(() => null);
  return problem?.message ? problem : { message: text.unexpectedStatus(response.status) };
}

async function json(...request) {
  const response = await send(...request);
  return response.status === 204 ? null : response.json();
}

export const api = {
  send,
  get: (address, query, options) => json("GET", address, { query, ...options }),
  post: (address, body = {}, options) => json("POST", address, { body, ...options }),
  put: (address, body) => json("PUT", address, { body }),
  patch: (address, body) => json("PATCH", address, { body }),
  delete: (address, query) => json("DELETE", address, { query }),
  file: async (method, address, options) => (await send(method, address, options)).blob(),

  /** Null for what does not exist. */
  find: (address) =>
    json("GET", address).catch((error) => (error.status === 404 ? null : Promise.reject(error))),

  /** The items of every page. */
  async all(address, query) {
    const items = [];
    let cursor;
    do {
      const page = await this.get(address, { ...query, limit: 1000, cursor });
      items.push(...page.items);
      cursor = page.next;
    } while (cursor);
    return items;
  },
};
