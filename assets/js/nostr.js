// Sockets to Nostr relays, and the events that go over them. Python decides what to send, when and
// where. This only wraps and unwraps its strings. docs/relays.md has the format.
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";

const KIND = 27314; // ephemeral, so a relay is not meant to keep it
const LONGEST_FRAME = 8192;
const FRAMES_A_SECOND = 20;
const BURST = 200;
// The Date header counts whole seconds and takes time to arrive, so a small gap means nothing.
const WRONG_BY_MS = 5000;

/** @typedef {(event: string, about: string, text: string) => void} Tell */

/** One device's dealings with relays, under a key that means nothing outside this page. */
export class Client {
  #secretKey = generateSecretKey();
  #ahead = 0; // of this device's clock, the site's
  key = getPublicKey(this.#secretKey);

  /** In seconds since 1970. */
  now() {
    return (Date.now() + this.#ahead) / 1000;
  }

  /** A relay may refuse an event that seems a minute old. */
  async setClock() {
    // The service worker answers only GET, and no cache has this address.
    const address = `index.html?clock=${Math.random()}`;
    const response = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
    const ahead = Date.parse(response?.headers.get("date") ?? "") - Date.now();
    if (!Number.isNaN(ahead)) this.#ahead = Math.abs(ahead) > WRONG_BY_MS ? ahead : 0;
  }

  /**
   * For the page with that key alone. Empty if it is no key.
   * @param {string} key
   * @param {string} text
   */
  encrypt(key, text) {
    return attempt(() => encrypt(text, getConversationKey(this.#secretKey, key))) ?? "";
  }

  /**
   * Empty unless the page with that key made it for this one.
   * @param {string} key
   * @param {string} text
   */
  decrypt(key, text) {
    return attempt(() => decrypt(text, getConversationKey(this.#secretKey, key))) ?? "";
  }

  /**
   * @param {string} address
   * @param {Tell} tell
   */
  connect(address, tell) {
    return new Socket(address, tell, (secret, text) => {
      const { tag, key } = room(secret);
      const event = { kind: KIND, tags: [["t", tag]], content: encrypt(text, key) };
      return finalizeEvent({ ...event, created_at: Math.floor(this.now()) }, this.#secretKey);
    });
  }
}

class Socket {
  #socket;
  #tell;
  #wrap;
  #allowance = BURST;
  #counted = performance.now();
  /** @type {Map<string, {rooms: ReturnType<typeof room>[], live: boolean}>} */
  #subscriptions = new Map();

  /**
   * @param {string} address
   * @param {Tell} tell
   * @param {(secret: string, text: string) => import("nostr-tools/pure").Event} wrap
   */
  constructor(address, tell, wrap) {
    this.#tell = tell;
    this.#wrap = wrap;
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#tell("open", "", "");
    this.#socket.onclose = () => this.#tell("close", "", "");
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  /**
   * @param {string} name
   * @param {string} secrets With spaces between.
   */
  subscribe(name, secrets) {
    const rooms = secrets.split(" ").map(room);
    this.#subscriptions.set(name, { rooms, live: false });
    // Nothing stored is wanted, but a relay need not answer a limit of 0 at all.
    this.#send("REQ", name, { kinds: [KIND], "#t": rooms.map(({ tag }) => tag), limit: 1 });
  }

  /** @param {string} name */
  unsubscribe(name) {
    this.#subscriptions.delete(name);
    this.#send("CLOSE", name);
  }

  /**
   * Returns the event's id.
   * @param {string} secret
   * @param {string} text
   */
  publish(secret, text) {
    const event = this.#wrap(secret, text);
    this.#send("EVENT", event);
    return event.id;
  }

  close() {
    this.#tell = () => {};
    this.#socket.close();
  }

  /** @param {unknown[]} message */
  #send(...message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {unknown} frame */
  #receive(frame) {
    const now = performance.now();
    const earned = ((now - this.#counted) / 1000) * FRAMES_A_SECOND;
    [this.#allowance, this.#counted] = [Math.min(BURST, this.#allowance + earned) - 1, now];
    if (this.#allowance < 0) return this.#tell("close", "", "");
    if (typeof frame !== "string" || frame.length > LONGEST_FRAME) return;
    const message = attempt(() => JSON.parse(frame));
    if (!Array.isArray(message) || typeof message[1] !== "string") return;

    const [type, about, third, fourth] = message;
    const subscription = this.#subscriptions.get(about);
    if (type === "OK") {
      this.#tell(third === true ? "accepted" : "refused", about, reason(fourth));
    } else if (type === "CLOSED" && subscription) {
      this.#tell("unsubscribed", about, reason(third));
    } else if (type === "EOSE" && subscription) {
      subscription.live = true; // whatever came before it was a replay
      this.#tell("subscribed", about, "");
    } else if (type === "EVENT" && subscription?.live) {
      // The event's own signature is by a stranger's key. What counts is that it decrypts.
      for (const { secret, key } of subscription.rooms) {
        const text = attempt(() => decrypt(third.content, key));
        if (text) return this.#tell("message", secret, text);
      }
    }
  }
}

/**
 * A relay sees the tag, which tells it nothing of the key.
 * @param {string} secret
 */
function room(secret) {
  /** @param {string} use */
  const derive = (use) => hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes(use), 32);
  return { secret, tag: bytesToHex(derive("pyramidion tag")), key: derive("pyramidion key") };
}

/**
 * The word before the colon, such as "rate-limited".
 * @param {unknown} text
 */
function reason(text) {
  return (typeof text === "string" && /^([a-z-]{1,20}):/.exec(text)?.[1]) || "";
}

/**
 * Whatever a relay or a stranger sent may fail in any way.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
