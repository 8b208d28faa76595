// The ciphers behind the guests' sealed copy: AES-GCM from WebCrypto, and Shamir's secret sharing.
// It also makes the keys of a table's door, and seals whispers between two phones.

import { combine, split } from "shamir-secret-sharing";

/** @typedef {import("./taps.js").Action} Action */

const NONCE = 12;
const CURVE = { name: "ECDH", namedCurve: "P-256" };

const bytes = (/** @type {string} */ text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
const text = (/** @type {Uint8Array} */ data) =>
  btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));

/** @param {Uint8Array} raw */
const keyFrom = (raw) =>
  crypto.subtle.importKey("raw", new Uint8Array(raw), "AES-GCM", false, ["encrypt", "decrypt"]);

/** @param {Uint8Array<ArrayBuffer>} iv @param {string} label */
const cipher = (iv, label) => ({
  name: "AES-GCM",
  iv,
  additionalData: new TextEncoder().encode(label),
});

/** @param {CryptoKey} key @param {string} label @param {string} item */
async function seal(key, label, item) {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE));
  const sealed = await crypto.subtle.encrypt(cipher(nonce, label), key, bytes(item));
  // Twelve bytes are a whole number of base64 groups, so the two texts join into one.
  return text(nonce) + text(new Uint8Array(sealed));
}

/** Throws unless it is as it was sealed. @type {typeof seal} */
async function unseal(key, label, item) {
  const data = bytes(item);
  const how = cipher(data.slice(0, NONCE), label);
  return text(new Uint8Array(await crypto.subtle.decrypt(how, key, data.slice(NONCE))));
}

async function mint() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return {
    key: text(new Uint8Array(await crypto.subtle.exportKey("pkcs8", privateKey))),
    public: text(new Uint8Array(await crypto.subtle.exportKey("raw", publicKey))),
  };
}

/** The key that two phones work out alike. @param {string} own @param {string} theirs */
async function sharedKey(own, theirs) {
  const { subtle } = crypto;
  const secret = await subtle.deriveBits(
    { name: "ECDH", public: await subtle.importKey("raw", bytes(theirs), CURVE, false, []) },
    await subtle.importKey("pkcs8", bytes(own), CURVE, false, ["deriveBits"]),
    256,
  );
  const material = await subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  const info = new TextEncoder().encode("holdout whisper 1");
  const how = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info };
  return keyFrom(new Uint8Array(await subtle.deriveBits(how, material, 256)));
}

/**
 * A bad key or a damaged whisper is another phone's doing, and gives an empty item.
 * @param {typeof seal} work @returns {(order: Action) => Promise<object>}
 */
const forWhisper = (work) => async (order) => ({
  label: order.label,
  item: await sharedKey(order.key, order.public)
    .then((key) => work(key, order.label, order.item))
    .catch(() => ""),
});

/** @type {Record<string, (order: Action) => Promise<object>>} */
const ORDERS = {
  mint,
  whisper_keys: mint,
  seal_whisper: forWhisper(seal),
  open_whisper: forWhisper(unseal),
  async forge({ epoch, count, threshold }) {
    const key = crypto.getRandomValues(new Uint8Array(32));
    // A table's only guest has nobody to split the key with.
    const shares = count === 1 ? [key] : await split(key, count, threshold);
    return { epoch, key: text(key), shares: shares.map(text) };
  },
  async seal({ key, label, item }) {
    return { label, item: await seal(await keyFrom(bytes(key)), label, item) };
  },
  async open({ shares, labels, items }) {
    const opened = [];
    try {
      const parts = shares.map(bytes);
      const key = await keyFrom(parts.length === 1 ? parts[0] : await combine(parts));
      for (const [number, item] of items.entries()) {
        opened.push(await unseal(key, labels[number], item));
      }
    } catch {
      // A wrong share opens nothing; a damaged item ends the copy there.
    }
    return { items: opened };
  },
};

let previous = Promise.resolve();

/** Results go back in the order of their orders. @param {Action} order @param {(event: Action) => void} send */
export function obey(order, send) {
  previous = previous
    .then(() => ORDERS[order.crypto](order))
    .then(
      (result) => send({ do: "crypto_report", crypto: order.crypto, ...result }),
      console.error,
    );
}
