import { request } from "./api.js";

/**
 * @typedef {{token: number, path: string, api?: string, body?: object, file?: boolean}} Wanted
 * @typedef {{type: "reply", token: number, reply: any}
 *   | {type: "trouble", token: number, trouble: import("./api.js").Trouble, detail: string}} Arrival
 */

/**
 * A slow request is still on its way.
 * @param {{trouble?: string}} wait
 */
export const hasFailed = ({ trouble }) => trouble !== undefined && trouble !== "slow";

/** Makes the requests that a state is waiting for, and abandons all others. */
export class Fetcher {
  /** @type {Map<number, AbortController>} */
  #sent = new Map();
  #send;

  /** @param {(event: Arrival) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Wanted[]} wanted */
  fetch(wanted) {
    for (const [token, controller] of this.#sent) {
      if (wanted.some((each) => each.token === token)) continue;
      controller.abort();
      this.#sent.delete(token);
    }
    for (const { token, path, ...options } of wanted) {
      if (this.#sent.has(token)) continue;
      const controller = new AbortController();
      this.#sent.set(token, controller);
      const onSlow = () => this.#send({ type: "trouble", token, trouble: "slow", detail: "" });
      request(path, { ...options, signal: controller.signal, onSlow }).then((outcome) => {
        if (controller.signal.aborted) return;
        this.#send("reply" in outcome ? { type: "reply", token, ...outcome } : { type: "trouble", token, ...outcome });
      });
    }
  }
}
